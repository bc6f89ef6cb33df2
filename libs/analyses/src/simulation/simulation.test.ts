import { expect, test } from 'vitest';
import { studySimulation } from '.';

test('averages hold up better than exemplars as noise grows', () => {
  const [quiet, noisy, swamped] = studySimulation({ noise: [0, 1, 50], repeats: 8 }).levels;
  expect(Math.min(quiet.exemplars.hitRate, quiet.averages.hitRate)).toBeGreaterThan(0.97);
  expect(noisy.averages.interval[0]).toBeGreaterThan(noisy.exemplars.interval[1] + 0.2);
  expect(swamped.averages.hitRate).toBeLessThan(0.08);
});
