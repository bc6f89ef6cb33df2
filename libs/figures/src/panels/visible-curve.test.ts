import { pairs } from 'd3-array';
import { expect, it } from 'vitest';
import { logAxis, probitAxis, rateAxis, shareAlong } from './axis';
import { visibleCurve } from './visible-curve';

const tied = [
  { x: 0, y: 0.2 },
  { x: 0.5, y: 0.9 },
  { x: 1, y: 1 },
];

it('leaves a curve on linear axes as it is', () => {
  expect(visibleCurve(tied, rateAxis('x'), rateAxis('y'))).toEqual(tied);
});

it('bends a block of ties on a log axis, and enters the plot at the true rate', () => {
  const x = logAxis('x', 0.01, 1);
  const drawn = visibleCurve(tied, x, rateAxis('y'));
  expect(shareAlong(x, drawn[0].x)).toBeLessThan(0.001);
  expect(drawn[0].y).toBeCloseTo(0.2 + 1.4 * 0.01, 3);
  for (const [a, b] of pairs(drawn.filter((point) => point.x <= 0.5)))
    expect(Math.abs((a.y + b.y) / 2 - (0.2 + 1.4 * Math.sqrt(a.x * b.x)))).toBeLessThan(0.002);
});

it('draws nothing along the edge of a DET plot for rates of zero', () => {
  const axis = probitAxis('rate', 0.01, 0.5);
  expect(
    visibleCurve(
      [
        { x: 0, y: 1 },
        { x: 0, y: 0 },
        { x: 1, y: 0 },
      ],
      axis,
      axis,
    ),
  ).toEqual([]);
});
