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
  const most = same.length + different.length + 1;
  const thresholds = new Float64Array(most).fill(Infinity, 0, 1);
  const [matches, nonMatches, nonMatchesAbove] = [0, 1, 2].map(() => new Uint32Array(most));
  let [m, n, count] = [same.length, different.length, 1];
  for (; m > 0 || n > 0; count++) {
    const threshold = Math.max(m > 0 ? same[m - 1] : -Infinity, n > 0 ? different[n - 1] : -Infinity);
    nonMatchesAbove[count] = different.length - n;
    while (m > 0 && same[m - 1] === threshold) m--;
    while (n > 0 && different[n - 1] === threshold) n--;
    thresholds[count] = threshold;
    matches[count] = same.length - m;
    nonMatches[count] = different.length - n;
  }
  return {
    thresholds: thresholds.slice(0, count),
    matches: matches.slice(0, count),
    nonMatches: nonMatches.slice(0, count),
    nonMatchesAbove: nonMatchesAbove.slice(0, count),
  };
}
