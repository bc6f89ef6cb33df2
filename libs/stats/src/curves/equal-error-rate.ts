import { classSizes, type Curve } from './curve';
import { firstIndex } from './first-index';

/** The rate at which the two kinds of error are equally common, interpolated between the curve's points. */
export function equalErrorRate(curve: Curve): number {
  const sizes = classSizes(curve);
  const far = (entry: number): number => curve.nonMatches[entry] / sizes.nonMatches;
  const frr = (entry: number): number => (sizes.matches - curve.matches[entry]) / sizes.matches;
  const past = firstIndex(curve.matches.length, (entry) => far(entry) >= frr(entry));
  const cornerFar = curve.nonMatchesAbove[past] / sizes.nonMatches;
  const gapBefore = frr(past - 1) - cornerFar;
  if (gapBefore <= 0) return frr(past - 1);
  const gapAfter = far(past) - frr(past);
  return cornerFar + ((far(past) - cornerFar) * gapBefore) / (gapBefore + gapAfter);
}
