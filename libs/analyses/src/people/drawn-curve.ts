import { areaUnder, interpolatedRate, rocCurve, rocPoints } from '@likeness/stats/curves';
import { range } from 'd3-array';
import type { RatePoint } from './result';

/** The exact AUC of judgements, and their curve. A curve of over `steps` points is read at that many even steps. */
export function drawnCurve(
  values: Float64Array,
  same: Uint8Array,
  steps = 500,
): { auc: number | null; curve: RatePoint[] } {
  const [matches, nonMatches] = [1, 0].map((truth) => values.filter((_, index) => same[index] === truth));
  if (matches.length === 0 || nonMatches.length === 0) return { auc: null, curve: [] };
  const exact = rocCurve(matches, nonMatches);
  const read = (step: number): RatePoint => ({
    far: step / steps,
    verificationRate: interpolatedRate(exact, step / steps),
  });
  return {
    auc: areaUnder(exact),
    curve:
      exact.matches.length > steps
        ? [{ far: 0, verificationRate: 0 }, ...range(steps + 1).map(read)]
        : rocPoints(exact),
  };
}
