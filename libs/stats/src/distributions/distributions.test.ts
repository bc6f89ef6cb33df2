import { expect, test } from 'vitest';
import { fTestP, holm, normalCdf, normalQuantile, tQuantile, tTestP } from '.';

test('quantiles and tails agree with R', () => {
  expect(normalQuantile(0.975)).toBeCloseTo(1.959963984540054, 12);
  expect(normalCdf(-1)).toBeCloseTo(0.158655253931457, 12);
  expect(tQuantile(0.975, 4.5)).toBeCloseTo(2.658912347204, 9);
  expect(tTestP(-2.5, 7)).toBeCloseTo(0.04099221858575, 12);
  expect(fTestP(400, 2, 90) / 1.653341723768e-45).toBeCloseTo(1, 9);
});

test('infinite degrees of freedom give the normal distribution', () => {
  expect(tTestP(tQuantile(0.975, Infinity), Infinity)).toBeCloseTo(0.05, 12);
});

test('Holm never adjusts a larger p below a smaller one, and keeps the order given', () => {
  expect(holm([0.04, 0.01, 0.03, 0.9])).toEqual([0.09, 0.04, 0.09, 0.9]);
});
