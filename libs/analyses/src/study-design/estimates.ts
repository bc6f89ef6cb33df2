import { wilsonInterval } from '@likeness/stats/curve-intervals';
import { tQuantile } from '@likeness/stats/distributions';
import { mean, variance } from 'd3-array';
import type { Estimate, HitRate } from './result';

/** Student's interval of a quantity that cannot be negative. One person gives no width. */
export function estimateOver(people: readonly number[]): Estimate {
  const middle = mean(people) ?? 0;
  const error = Math.sqrt((variance(people) ?? 0) / people.length);
  const reach = error > 0 ? tQuantile(0.975, people.length - 1) * error : 0;
  return { mean: middle, interval: [Math.max(0, middle - reach), middle + reach] };
}

/**
 * The mean of people's hit rates, with Wilson's interval on the number of independent trials that would vary
 * as much as the people do. Where they do not vary at all, as at 0 and 1, each person counts as one trial.
 */
export function hitRateOver(people: readonly number[], trials: number): HitRate {
  const rate = mean(people) ?? 0;
  const squaredError = (variance(people) ?? 0) / people.length;
  const size = squaredError > 1e-12 ? Math.min(trials, (rate * (1 - rate)) / squaredError) : people.length;
  return { hitRate: rate, interval: wilsonInterval(rate, size, people.length - 1 || Infinity) };
}
