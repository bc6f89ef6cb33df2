import { classSizes, type Curve } from './curve';
import { firstIndex } from './first-index';

export interface RateAtFar {
  /** The target. */
  far: number;
  verificationRate: number;
  achievedFar: number;
  /** The strictest threshold that gives the rate. Null where no match pair can be accepted. */
  threshold: number | null;
  acceptedMatches: number;
  acceptedNonMatches: number;
  /** Whether there are enough non-match pairs for the target to allow one false accept. */
  resolvable: boolean;
}

/** The best verification rate to be had without exceeding `far`. No threshold accepts a failure. */
export function rateAtFar(curve: Curve, far: number): RateAtFar {
  const { thresholds, matches, nonMatches } = curve;
  const sizes = classSizes(curve);
  const tooLenient = firstIndex(
    matches.length,
    (entry) => nonMatches[entry] / sizes.nonMatches > far || thresholds[entry] === -Infinity,
  );
  const entry = firstIndex(tooLenient, (stricter) => matches[stricter] === matches[tooLenient - 1]);
  return {
    far,
    verificationRate: matches[entry] / sizes.matches,
    achievedFar: nonMatches[entry] / sizes.nonMatches,
    threshold: entry === 0 ? null : thresholds[entry],
    acceptedMatches: matches[entry],
    acceptedNonMatches: nonMatches[entry],
    resolvable: far >= 1 / sizes.nonMatches,
  };
}

/** The height of the curve drawn with straight lines, and the top of it where it is vertical. */
export function interpolatedRate(curve: Curve, far: number): number {
  const { matches, nonMatches, nonMatchesAbove } = curve;
  const sizes = classSizes(curve);
  const past = firstIndex(matches.length, (entry) => nonMatches[entry] / sizes.nonMatches > far);
  if (past === matches.length) return 1;
  const beyondCorner = far * sizes.nonMatches - nonMatchesAbove[past];
  const tied = nonMatches[past] - nonMatchesAbove[past];
  const share = beyondCorner > 0 && tied > 0 ? beyondCorner / tied : 0;
  return (matches[past - 1] + share * (matches[past] - matches[past - 1])) / sizes.matches;
}
