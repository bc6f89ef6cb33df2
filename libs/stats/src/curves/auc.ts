import { classSizes, type Curve } from './curve';
import { rocCurve } from './roc-curve';

/** A tie counts one half. NaN where a class is empty. */
export function areaUnder(curve: Curve): number {
  const { matches, nonMatches, nonMatchesAbove } = curve;
  const sizes = classSizes(curve);
  let twiceOrdered = 0;
  for (let i = 1; i < matches.length; i++) {
    twiceOrdered +=
      (matches[i] - matches[i - 1]) * (2 * sizes.nonMatches - nonMatches[i] - nonMatchesAbove[i]);
  }
  return twiceOrdered / (2 * sizes.matches * sizes.nonMatches);
}

export function auc(matchScores: ArrayLike<number>, nonMatchScores: ArrayLike<number>): number {
  return areaUnder(rocCurve(matchScores, nonMatchScores));
}
