import type { Curve } from '../curves';

/** The distinct scores, ascending from −∞, among which non-matches are counted. */
export interface Boundaries {
  scores: Float64Array;
  /** Match pairs at each. */
  matches: Uint32Array;
}

/** Merges every match score with other thresholds of interest. Both are ascending. */
export function mergeBoundaries(matchScores: Float64Array, others: Float64Array): Boundaries {
  const scores = new Float64Array(matchScores.length + others.length + 1);
  const matches = new Uint32Array(scores.length);
  scores[0] = -Infinity;
  let last = 0;
  for (let m = 0, o = 0; m < matchScores.length || o < others.length;) {
    const isMatch = o === others.length || (m < matchScores.length && matchScores[m] <= others[o]);
    const score = isMatch ? matchScores[m++] : others[o++];
    if (score !== scores[last]) scores[++last] = score;
    if (isMatch) matches[last]++;
  }
  return { scores: scores.subarray(0, last + 1), matches: matches.subarray(0, last + 1) };
}

/** The curve from the non-matches counted in each slot. Its last entry holds the failures and nothing else. */
export function curveFromSlots(boundaries: Boundaries, nonMatchesBySlot: Uint32Array): Curve {
  const count = boundaries.scores.length;
  const [thresholds, matches, nonMatches, nonMatchesAbove] = [0, 1, 2, 3].map(
    () => new Float64Array(count + 1),
  );
  thresholds[0] = Infinity;
  for (let entry = 1; entry <= count; entry++) {
    const boundary = count - entry;
    thresholds[entry] = boundaries.scores[boundary];
    matches[entry] = matches[entry - 1] + boundaries.matches[boundary];
    nonMatchesAbove[entry] = nonMatches[entry - 1] + nonMatchesBySlot[2 * boundary + 2];
    nonMatches[entry] = nonMatchesAbove[entry] + nonMatchesBySlot[2 * boundary + 1];
  }
  return { thresholds, matches, nonMatches, nonMatchesAbove };
}

/** A score's placement, in half pairs: twice the number of the other class that it is rightly ordered against. */
export interface Placements {
  nonMatchBySlot: Uint32Array;
  matchByBoundary: Float64Array;
}

export function placementsOf({ matches, nonMatches, nonMatchesAbove }: Curve): Placements {
  const count = matches.length - 1;
  const nonMatchBySlot = new Uint32Array(2 * count + 1);
  const matchByBoundary = new Float64Array(count);
  for (let entry = 1; entry <= count; entry++) {
    const boundary = count - entry;
    nonMatchBySlot[2 * boundary + 2] = 2 * matches[entry - 1];
    nonMatchBySlot[2 * boundary + 1] = matches[entry - 1] + matches[entry];
    matchByBoundary[boundary] = 2 * nonMatches[count] - nonMatches[entry] - nonMatchesAbove[entry];
  }
  return { nonMatchBySlot, matchByBoundary };
}
