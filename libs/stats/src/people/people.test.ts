import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { interpolatedRate, rocCurve } from '../curves';
import { estimateMean, FAR_GRID, rank, signalDetection, testDifference, verificationRates } from '.';

const rates = [0.91, 0.88, 0.93, 0.85, 0.86, 0.9, 0.8, 0.84, 0.79, 0.83];

it("matches R's t.test for one sample and for Welch's two", () => {
  expect(estimateMean(rates).interval![0]).toBeCloseTo(0.82588173070255, 12);
  expect(testDifference(rates.slice(0, 4), rates.slice(4), false)).toMatchObject({
    t: expect.closeTo(2.323645075594512, 11),
    df: expect.closeTo(7.252440241171509, 11),
    p: expect.closeTo(0.05185846139927013, 11),
  });
});

it('corrects a perfect participant in either way', () => {
  const perfect = { hits: 10, matches: 10, falseAlarms: 0, nonMatches: 10 };
  expect(signalDetection(perfect, 'log-linear')!.dPrime).toBeCloseTo(3.381, 3);
  expect(signalDetection(perfect, 'extremes')!.dPrime).toBeCloseTo(2 * 1.644854, 5);
});

it('gives a positive criterion to someone who leans towards "different"', () => {
  const cautious = signalDetection({ hits: 5, matches: 10, falseAlarms: 1, nonMatches: 10 }, 'extremes');
  expect(cautious!.criterion).toBeCloseTo(1.281552 / 2, 5);
});

it('reads a weighted curve as the curve of that many copies', async () => {
  const trial = fc.record({ level: fc.nat(6), same: fc.nat(1), weight: fc.nat(3) });
  await fc.assert(
    fc.property(fc.array(trial, { maxLength: 30, size: 'max' }), (trials) => {
      const [matches, nonMatches] = [1, 0].map((truth) =>
        trials.flatMap(({ level, same, weight }) => (same === truth ? Array(weight).fill(level) : [])),
      );
      const read = verificationRates(
        rank(Int32Array.from(trials, ({ level }) => level)),
        Uint8Array.from(trials, ({ same }) => same),
        Float64Array.from(trials, ({ weight }) => weight),
      );
      expect(read === null).toBe(!matches.length || !nonMatches.length);
      if (!read) return;
      const curve = rocCurve(matches, nonMatches);
      const errors = FAR_GRID.map((far, step) => Math.abs(read![step] - interpolatedRate(curve, far)));
      expect(Math.max(...errors)).toBeLessThan(1e-12);
    }),
  );
});
