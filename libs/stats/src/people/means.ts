import { fsum, variance } from 'd3-array';
import { tQuantile, tTestP } from '../distributions';

/** A t test against zero, with its 95% interval. */
export interface Estimate {
  value: number;
  standardError: number;
  t: number;
  df: number;
  p: number;
  interval: [number, number];
}

interface MeanEstimate {
  mean: number;
  standardError: number | null;
  interval: [number, number] | null;
}

/** A standard error below this is rounding, and would make any difference look certain. */
const ROUNDING = 1e-12;

export function estimate(value: number, standardError: number, df: number): Estimate | null {
  if (!(standardError > ROUNDING)) return null;
  const t = value / standardError;
  const margin = tQuantile(0.975, df) * standardError;
  return { value, standardError, t, df, p: tTestP(t, df), interval: [value - margin, value + margin] };
}

export function estimateMean(values: number[]): MeanEstimate {
  const mean = fsum(values) / values.length;
  if (values.length < 2) return { mean, standardError: null, interval: null };
  const standardError = Math.sqrt((variance(values) as number) / values.length);
  const interval = estimate(mean, standardError, values.length - 1)?.interval ?? [mean, mean];
  return { mean, standardError, interval };
}

/** The mean of `a` minus that of `b`: a paired t test, or else Welch's. */
export function testDifference(a: number[], b: number[], paired: boolean): Estimate | null {
  const samples = paired ? [a.map((value, index) => value - b[index])] : [a, b.map((value) => -value)];
  if (samples.some(({ length }) => length < 2)) return null;
  const shares = samples.map((sample) => (variance(sample) as number) / sample.length);
  const df = fsum(shares) ** 2 / fsum(shares, (share, index) => share ** 2 / (samples[index].length - 1));
  return estimate(
    fsum(samples, (sample) => fsum(sample) / sample.length),
    Math.sqrt(fsum(shares)),
    df,
  );
}
