import type { Curve } from '../curves';

/** A curve before its non-matches are counted. */
type MatchCurve = Pick<Curve, 'thresholds' | 'matches'>;

/** For each entry of a curve: the non-matches between its threshold and the one before, and those tied with it. */
export type NonMatchCounts = Record<'between' | 'tied', Uint32Array>;

/** Merges an ascending part with the descending run from `start`, which ends in −∞, into the room before that run. */
function mergeBefore(merged: Float64Array, start: number, part: Float64Array): void {
  for (let left = part.length, from = start; left > 0;) {
    // Arithmetic stands in for branches, which the processor could not predict.
    const isPart = Number(part[left - 1] >= merged[from]);
    merged[from - left] = part[left - 1];
    merged[from - left] = merged[from - left * isPart];
    left -= isPart;
    from += 1 - isPart;
  }
}

/** Merges sorted parts of the match scores with other thresholds of interest. All are ascending. */
export function mergeThresholds(matchParts: Float64Array[], others: Float64Array): MatchCurve {
  const total = matchParts.reduce((sum, part) => sum + part.length, 0);
  const thresholds = new Float64Array(total + others.length + 2);
  const matches = new Uint32Array(thresholds.length);
  let from = thresholds.length - 1;
  [thresholds[0], thresholds[from]] = [Infinity, -Infinity];
  for (const part of matchParts) {
    mergeBefore(thresholds, from, part);
    from -= part.length;
  }
  let entry = 0;
  for (let score = Infinity, accepted = 0, left = others.length; score !== -Infinity;) {
    const isMatch = left === 0 || thresholds[from] >= others[left - 1];
    const next = isMatch ? thresholds[from++] : others[--left];
    entry += Number(next !== score);
    thresholds[entry] = score = next;
    matches[entry] = accepted += Number(isMatch);
  }
  matches[entry] = total;
  return { thresholds: thresholds.subarray(0, entry + 1), matches: matches.subarray(0, entry + 1) };
}

/** Counts ascending non-match scores in one walk along the thresholds. */
export function countInOrder(
  scores: Float64Array,
  thresholds: Float64Array,
  { between, tied }: NonMatchCounts,
): void {
  for (let i = scores.length - 1, entry = 1; i >= 0; i--) {
    const score = scores[i];
    while (thresholds[entry] > score) entry++;
    const isTie = Number(thresholds[entry] === score);
    tied[entry] += isTie;
    between[entry] += 1 - isTie;
  }
}

/** It turns the counts into running totals where they lie. The last entry holds the failures and nothing else. */
export function completedCurve(curve: MatchCurve, { between, tied }: NonMatchCounts): Curve {
  for (let entry = 1, total = 0; entry < tied.length; entry++) {
    between[entry] = total += between[entry];
    tied[entry] = total += tied[entry];
  }
  return { ...curve, nonMatches: tied, nonMatchesAbove: between };
}

/** A score's placement, in half pairs: twice its wins over the other class, where a tie is half a win. */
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
