import { fsum } from 'd3-array';
import { normalQuantile, tTestP } from '../distributions';
import { relativeRanks } from '../people';

interface CorrelationTest {
  r: number;
  df: number;
  p: number;
  /** 95%, by Fisher's transformation, which needs four points. */
  interval: [number, number] | null;
}

/** Null where either variable is constant. */
function pearson(x: Float64Array, y: Float64Array): number | null {
  if ([x, y].some((values) => values.every((value) => value === values[0]))) return null;
  const [a, b] = [x, y].map((values) => {
    const mean = fsum(values) / values.length;
    return values.map((value) => value - mean);
  });
  const dot = (u: Float64Array, v: Float64Array): number => fsum(u, (value, index) => value * v[index]);
  return Math.max(-1, Math.min(1, dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b))));
}

export function spearman(x: Float64Array, y: Float64Array): number | null {
  return pearson(relativeRanks(x), relativeRanks(y));
}

/** Pearson's r with its two-sided t test. Null with fewer than three points, or a constant variable. */
export function correlationTest(x: Float64Array, y: Float64Array): CorrelationTest | null {
  const r = pearson(x, y);
  const df = x.length - 2;
  if (r === null || df < 1) return null;
  const margin = normalQuantile(0.975) / Math.sqrt(df - 1);
  return {
    r,
    df,
    p: Math.abs(r) === 1 ? 0 : tTestP(r * Math.sqrt(df / (1 - r * r)), df),
    interval: df < 2 ? null : [Math.tanh(Math.atanh(r) - margin), Math.tanh(Math.atanh(r) + margin)],
  };
}
