/**
 * An exact ROC, as counts of accepted pairs at falling thresholds. Entry 0 accepts nothing and the last accepts
 * everything. Every match score is a threshold, so the curve runs level from entry i − 1 as far as
 * `nonMatchesAbove[i]`, and then straight to entry i.
 */
export interface Curve {
  thresholds: Float64Array;
  /** Match pairs at or above each threshold. */
  matches: Uint32Array;
  /** Non-match pairs at or above each threshold. */
  nonMatches: Uint32Array;
  /** Non-match pairs strictly above each threshold. */
  nonMatchesAbove: Uint32Array;
}

interface RocPoint {
  far: number;
  verificationRate: number;
}

export function classSizes({ matches, nonMatches }: Curve): { matches: number; nonMatches: number } {
  return { matches: matches[matches.length - 1], nonMatches: nonMatches[nonMatches.length - 1] };
}

/** The curve as far as one of its entries. */
export function curveUpTo(curve: Curve, entry: number): Curve {
  return {
    thresholds: curve.thresholds.subarray(0, entry + 1),
    matches: curve.matches.subarray(0, entry + 1),
    nonMatches: curve.nonMatches.subarray(0, entry + 1),
    nonMatchesAbove: curve.nonMatchesAbove.subarray(0, entry + 1),
  };
}

/** One point per threshold, from (0, 0) to (1, 1). */
export function rocPoints(curve: Curve): RocPoint[] {
  const sizes = classSizes(curve);
  return Array.from(curve.matches, (accepted, entry) => ({
    far: curve.nonMatches[entry] / sizes.nonMatches,
    verificationRate: accepted / sizes.matches,
  }));
}
