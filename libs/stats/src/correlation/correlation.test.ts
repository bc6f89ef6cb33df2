import { expect, it } from 'vitest';
import { correlationTest, spearman } from './correlation';

it("matches R's cor.test", () => {
  const rates = Float64Array.of(0.91, 0.88, 0.93, 0.85, 0.86, 0.9, 0.8, 0.84, 0.79, 0.83);
  expect(
    correlationTest(
      rates.map((_, index) => index + 1),
      rates,
    ),
  ).toEqual({
    r: expect.closeTo(-0.75702510738511, 12),
    df: 8,
    p: expect.closeTo(0.01123689463568, 12),
    interval: [expect.closeTo(-0.93905668810379, 12), expect.closeTo(-0.24342616407926, 12)],
  });
});

it("matches R's Spearman correlation with ties", () => {
  const rho = spearman(Float64Array.of(1, 2, 2, 3, 5, 5, 5, 9), Float64Array.of(2, 1, 4, 4, 3, 8, 6, 7));
  expect(rho).toBeCloseTo(0.73479192316757, 12);
});

it('gives no correlation for a constant', () => {
  expect(correlationTest(Float64Array.of(1, 2, 3), Float64Array.of(0.1, 0.1, 0.1))).toBeNull();
});
