import betainc from '@stdlib/math-base-special-betainc';
import quantile from '@stdlib/stats-base-dists-t-quantile';
import { normalCdf, normalQuantile } from './normal';

/** Infinite degrees of freedom give the normal distribution. */
export function tQuantile(p: number, df: number): number {
  return df === Infinity ? normalQuantile(p) : quantile(p, df);
}

/** The two-sided p value of t. */
export function tTestP(t: number, df: number): number {
  return df === Infinity ? 2 * normalCdf(-Math.abs(t)) : fTestP(t * t, 1, df);
}

/** The upper tail of F, computed directly so that a small p keeps its digits. */
export function fTestP(f: number, effectDf: number, errorDf: number): number {
  return betainc(errorDf / (errorDf + effectDf * f), errorDf / 2, effectDf / 2, true, false);
}
