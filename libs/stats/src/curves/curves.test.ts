import { expect, test } from 'vitest';
import { auc, interpolatedRate, rateAtFar, rocCurve, rocPoints } from '.';

const tied = rocCurve([5, 5, 4, 2], [5, 3, 1, 1]);

test('a curve has a point for each distinct score', () => {
  expect(rocPoints(tied).map(({ far, verificationRate }) => [far, verificationRate])).toEqual([
    [0, 0],
    [0.25, 0.5],
    [0.25, 0.75],
    [0.5, 0.75],
    [0.5, 1],
    [1, 1],
  ]);
});

test('an interpolated rate runs through a block of ties, and takes the top of a vertical step', () => {
  expect([0, 0.125, 0.25, 0.4, 1].map((far) => interpolatedRate(tied, far))).toEqual([
    0, 0.25, 0.75, 0.75, 1,
  ]);
});

test('a rate that no threshold can reach has no threshold', () => {
  expect(rateAtFar(tied, 0.1)).toMatchObject({ verificationRate: 0, threshold: null });
});

test('an empty class has no AUC', () => {
  expect(auc([1], [])).toBeNaN();
});
