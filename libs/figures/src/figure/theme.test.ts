import { expect, it } from 'vitest';
import { pens, themes } from '.';

function luminance(colour) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

it.each(Object.entries(themes))('has WCAG contrast for all text in %s', (_, theme) => {
  for (const colour of [theme.ink, theme.muted, theme.warning, ...theme.series]) {
    const ratio = luminance(colour) / luminance(theme.background);
    expect(Math.max(ratio, 1 / ratio), colour).toBeGreaterThanOrEqual(4.5);
  }
});

it('tells seven algorithms apart without colour', () => {
  const penFor = pens(themes.light);
  expect(new Set([...'abcdefg'].map((algorithm) => penFor({ algorithm }).dash)).size).toBe(7);
});
