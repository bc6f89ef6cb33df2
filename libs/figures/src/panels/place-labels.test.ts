import { range } from 'd3-array';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { corners, placeLabels } from './place-labels';

const [width, height] = [400, 360];

function bowed(power, labelWidth) {
  const path = range(41).map((step) => [(step / 40) * width, (1 - (step / 40) ** power) * height]);
  return { path, labelWidth, mayInterrupt: true } as any;
}

/** Two convex shapes are apart if an edge of one has all of the other beyond it. */
function beyondAnEdge(shape, other) {
  return range(4).some((edge) => {
    const [[x0, y0], [x1, y1]] = [shape[edge], shape[edge + 1]];
    return other.every(([x, y]) => (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) < 0);
  });
}

it('keeps every label inside the plot and clear of every other', async () => {
  const curve = fc.tuple(fc.integer({ min: 1, max: 150 }), fc.integer({ min: 10, max: 180 }));
  await fc.assert(
    fc.property(fc.array(curve, { minLength: 1, maxLength: 10 }), (specifications) => {
      const curves = specifications.map(([power, labelWidth]) => bowed(power / 100, labelWidth));
      const shapes = placeLabels(curves, width, height).flatMap((box) => (box ? [corners(box)] : []));
      expect(shapes.flat().filter(([x, y]) => x < 0 || y < 0 || x > width || y > height)).toEqual([]);
      for (const [index, a] of shapes.entries())
        for (const b of shapes.slice(index + 1)) expect(beyondAnEdge(a, b) || beyondAnEdge(b, a)).toBe(true);
    }),
    { numRuns: 40 },
  );
});

it('labels curves that stand apart, and leaves those that coincide to the legend', () => {
  const placed = (powers) =>
    placeLabels(
      powers.map((power) => bowed(power, 70)),
      width,
      height,
    ).map(Boolean);
  expect(placed([0.1, 0.3, 0.6, 1])).toEqual([true, true, true, true]);
  expect(placed([0.3, 0.3])).toEqual([false, false]);
});
