import { transformed, TYPICAL_FACE } from '@likeness/faces/shapes';
import { makeTemplate, warpPhoto } from '@likeness/faces/warp';
import { expect, test } from 'vitest';
import { analyseVariation, renderVariation } from '.';

const points = transformed(TYPICAL_FACE.points, { a: 0.25, b: 0, dx: 50, dy: 30 });
const template = makeTemplate([TYPICAL_FACE], { width: 50 });
// Simulated: the chin drops and the photo brightens, by one standard deviation a step.
const photos = [-1, 0, 1].map((step) => {
  const landmarks: any = {
    scheme: 'ibug-68',
    points: points.map(([x, y], i) => [x, i === 8 ? y + 3 * step : y]),
  };
  const data = new Uint8Array(10_000).fill(100 + 20 * step);
  return {
    landmarks,
    texture: warpPhoto({ width: 100, height: 100, channels: 1, data }, landmarks, template),
  };
});

test("a slider at a photo's score gives back its brightness and its chin", () => {
  const model = analyseVariation(photos, template);
  const { shape, texture } = model.result;
  expect([shape[0].explained, texture[0].explained]).toEqual([expect.closeTo(1), expect.closeTo(1)]);
  const render = (photo) =>
    renderVariation(model, { shape: [shape[0].scores[photo]], texture: [texture[0].scores[photo]] });
  const middle = 4 * (25 * 50 + 25);
  expect([0, 1, 2].map((photo) => render(photo).image.data[middle])).toEqual([80, 100, 120]);
  const chin = (photo) => render(photo).landmarks.points[8][1] - render(photo).landmarks.points[7][1];
  expect(chin(2) - chin(0)).toBeGreaterThan(3);
  expect(JSON.stringify(model.result)).not.toContain('null');
});

test('two photos are too few', () => {
  expect(() => analyseVariation(photos.slice(1), template)).toThrow(/at least 3/);
});
