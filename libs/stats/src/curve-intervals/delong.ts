import { areaUnder, classSizes, type Curve } from '../curves';
import type { StandardError } from './interval';

/** DeLong, DeLong and Clarke-Pearson (1988), for independent pairs. Null where a class has a single pair. */
export function delongError(curve: Curve): StandardError | null {
  const { matches, nonMatches, nonMatchesAbove } = curve;
  const { matches: m, nonMatches: n } = classSizes(curve);
  if (m < 2 || n < 2) return null;
  const auc = areaUnder(curve);
  let [matchSquares, nonMatchSquares] = [0, 0];
  for (let i = 1; i < matches.length; i++) {
    const ofMatch = 1 - (nonMatches[i] + nonMatchesAbove[i]) / (2 * n);
    const ofTied = (matches[i - 1] + matches[i]) / (2 * m);
    matchSquares += (matches[i] - matches[i - 1]) * (ofMatch - auc) ** 2;
    nonMatchSquares += (nonMatches[i] - nonMatchesAbove[i]) * (ofTied - auc) ** 2;
    nonMatchSquares += (nonMatchesAbove[i] - nonMatches[i - 1]) * (matches[i - 1] / m - auc) ** 2;
  }
  return { value: Math.sqrt(matchSquares / (m * (m - 1)) + nonMatchSquares / (n * (n - 1))), df: Infinity };
}
