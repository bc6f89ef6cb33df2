import { quantileSorted } from 'd3-array';
import { normalCdf, tQuantile } from '../distributions';

export type Interval = [low: number, high: number];

export interface StandardError {
  value: number;
  df: number;
}

/** Wilson's 95% interval, which keeps its width at 0 and at 1. */
export function wilsonInterval(rate: number, units: number, df = Infinity): Interval {
  const share = tQuantile(0.975, df) ** 2 / units;
  const centre = (rate + share / 2) / (1 + share);
  const half = Math.sqrt(share * rate * (1 - rate) + share ** 2 / 4) / (1 + share);
  return [rate === 0 ? 0 : centre - half, rate === 1 ? 1 : centre + half];
}

export function symmetricInterval(estimate: number, error: StandardError): Interval {
  const half = tQuantile(0.975, error.df) * error.value;
  return [estimate - half, estimate + half];
}

/** Symmetric on the logit scale, so that it stays between 0 and 1. */
export function logitInterval(rate: number, error: StandardError): Interval {
  const onLogits = { value: error.value / (rate * (1 - rate)), df: error.df };
  const [low, high] = symmetricInterval(Math.log(rate / (1 - rate)), onLogits);
  return [1 / (1 + Math.exp(-low)), 1 / (1 + Math.exp(-high))];
}

/**
 * The share to leave in each tail when few units are resampled, whose plain percentiles lie too close together
 * (Hesterberg 2015, "What teachers should know about the bootstrap").
 */
export function expandedTail(units: number, df: number): number {
  return normalCdf(-Math.sqrt(units / (units - 1)) * tQuantile(0.975, df));
}

export function percentileInterval(resampled: Float64Array, tail = 0.025): Interval {
  const sorted = resampled.toSorted() as unknown as number[];
  // On average the k-th lowest of n draws has a share k / (n + 1) below it, where a sample quantile takes (k − 1) / (n − 1).
  const share = Math.max(0, (tail * (sorted.length + 1) - 1) / Math.max(1, sorted.length - 1));
  return [quantileSorted(sorted, share) ?? 0, quantileSorted(sorted, 1 - share) ?? 1];
}

/** Whether an error says anything: rounding alone can leave a trace where the true value is zero. */
export function isInformative(error: StandardError | null): error is StandardError {
  return error !== null && error.value > 1e-14;
}
