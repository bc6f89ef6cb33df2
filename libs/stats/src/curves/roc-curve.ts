import type { Curve } from './curve';

function ascending(scores: ArrayLike<number>): Float64Array {
  const sorted = new Float64Array(scores);
  for (let i = 0; i < sorted.length; i++) {
    sorted[i] = Number.isNaN(sorted[i]) ? -Infinity : Math.max(sorted[i], -Number.MAX_VALUE);
  }
  return sorted.sort();
}

/** The curve of two small arrays of similarities. NaN is a failure, which ranks below every score. */
export function rocCurve(matchScores: ArrayLike<number>, nonMatchScores: ArrayLike<number>): Curve {
  const [same, different] = [ascending(matchScores), ascending(nonMatchScores)];
  const [thresholds, matches, nonMatches, nonMatchesAbove] = [[Infinity], [0], [0], [0]];
  let [m, n] = [same.length, different.length];
  while (m > 0 || n > 0) {
    const threshold = Math.max(m > 0 ? same[m - 1] : -Infinity, n > 0 ? different[n - 1] : -Infinity);
    nonMatchesAbove.push(different.length - n);
    while (m > 0 && same[m - 1] === threshold) m--;
    while (n > 0 && different[n - 1] === threshold) n--;
    thresholds.push(threshold);
    matches.push(same.length - m);
    nonMatches.push(different.length - n);
  }
  return {
    thresholds: new Float64Array(thresholds),
    matches: new Float64Array(matches),
    nonMatches: new Float64Array(nonMatches),
    nonMatchesAbove: new Float64Array(nonMatchesAbove),
  };
}
