import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { SaxesParser } from 'saxes';
import sharp from 'sharp';
import { afterAll, expect, it } from 'vitest';
import { themes } from '../figure';
import { detFigure, distributionFigure, effectFigure, leaderboardFigure, rocFigure } from '../plots';
import { figureSvg, writeFigure } from '.';

const folder = mkdtempSync(join(tmpdir(), 'likeness-figures-'));
afterAll(() => rmSync(folder, { recursive: true }));

function curve(name, rate = 2 / 3) {
  const points = [
    [0, 0],
    [0.1, rate],
    [1, 1],
  ].map(([far, verificationRate]) => ({ far, verificationRate }));
  return { name, points };
}

/** Throws unless the text is well-formed XML. */
function parsed(svg) {
  const found = { tags: new Set(), texts: [] as string[] };
  const parser = new SaxesParser();
  parser.on('opentag', ({ name }) => found.tags.add(name));
  parser.on('text', (text) => found.texts.push(text));
  parser.write(svg).close();
  return found;
}

it('writes a picture of four times the size, with its resolution', async () => {
  await writeFigure(rocFigure([curve('a')]), join(folder, 'roc.PNG'));
  expect(await sharp(join(folder, 'roc.PNG')).metadata()).toMatchObject({ width: 2880, density: 384 });
});

it('writes a log axis in percentages, or in powers of ten once it goes very low', () => {
  const ticksDownTo = (far) =>
    parsed(figureSvg(rocFigure([{ name: 'a', points: [{ far, verificationRate: 0.5 }] }], { axis: 'log' })))
      .texts;
  expect(ticksDownTo(1e-3)).toContain('0.1%');
  expect(ticksDownTo(1e-8)).toEqual(expect.arrayContaining(['10⁻⁸', '10⁻³', '0.01', '1']));
});

it('widens the bars of a small sample, and loses no score', () => {
  const [edges, ones] = [[...Array(101).keys()], Array(100).fill(1)];
  const { rows } = distributionFigure({ edges, matches: ones, nonMatches: ones }).table;
  expect([rows.length, rows[0], rows.at(-1)]).toEqual([34, [0, 3, 3, 3], [99, 100, 1, 1]]);
});

it('writes numbers in full, names as text, and the simulated mark', async () => {
  await writeFigure(rocFigure([curve('=1+1')]), join(folder, 'roc.csv'), { simulated: true });
  const lines = readFileSync(join(folder, 'roc.csv'), 'utf8').split('\n');
  expect(lines[0]).toBe('curve,part,false_accept_rate,verification_rate,threshold,low,high,simulated');
  expect(lines[2]).toBe(`'=1+1,point,0.1,${2 / 3},,,,true`);
});

it('refuses an ending that it does not know', async () => {
  await expect(writeFigure(rocFigure([]), join(folder, 'roc.pdf'))).rejects.toMatchObject({
    message: expect.stringContaining('roc.pdf'),
    remedy: expect.stringContaining('.svg'),
  });
});

it('holds its title, legend and mark, and keeps markup in a name as text', () => {
  const name = '<script>&amp;"</script>';
  const { tags, texts } = parsed(figureSvg(rocFigure([{ ...curve(name), auc: 0.8 }]), { simulated: true }));
  expect(tags).not.toContain('script');
  expect(texts).toEqual(expect.arrayContaining([`ROC of ${name}`, `${name} (AUC 0.800)`, 'Simulated data']));
});

it('is well-formed whatever an algorithm is called', async () => {
  const names = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('__proto__', 'red', '\0', 'x'.repeat(5000)),
  );
  await fc.assert(
    fc.property(names, (name) => {
      expect(parsed(figureSvg(rocFigure([curve(name)]))).texts).toContain('Verification rate');
      expect(parsed(figureSvg(leaderboardFigure([{ name, value: 0.9 }]))).texts).toContain('0.9000');
    }),
    { numRuns: 25 },
  );
});

it('gives an algorithm its colour from the whole list, whoever else is drawn', () => {
  const [first, , third] = themes.light.series;
  for (const figure of [rocFigure([curve('c')]), leaderboardFigure([{ name: 'c', value: 0.9 }])]) {
    const svg = figureSvg(figure, { algorithms: ['a', 'b', 'c'] });
    expect(svg).toContain(third);
    expect(svg).not.toContain(first);
  }
});

it.each([
  ['no curves', rocFigure([], { axis: 'log' })],
  [
    'a perfect algorithm',
    detFigure([
      {
        name: 'a',
        points: [
          [0, 0],
          [0, 1],
          [1, 1],
        ].map(([far, verificationRate]) => ({ far, verificationRate })),
      },
    ]),
  ],
  [
    'one constant score',
    distributionFigure({ edges: [5, 5], matches: [3], nonMatches: [0] }, { threshold: 5 }),
  ],
  ['tiny scores', distributionFigure({ edges: [0, 1e-200], matches: [3], nonMatches: [1] })],
  ['no verdict', effectFigure([{ algorithms: [{ name: 'a' }] }])],
  ['no algorithms', effectFigure([{ algorithms: [] }])],
])('draws %s without a stray value', (_, figure) => {
  expect(figureSvg(figure)).not.toMatch(/NaN|undefined|Infinity|null/);
});
