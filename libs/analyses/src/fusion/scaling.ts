import { deviation, extent, mean } from 'd3-array';

type Scaling = (value: number) => number;

/** Fewer values than this say little about how one person uses the scale. */
export const FEWEST_TO_FIT = 10;

/**
 * z-scores by the mean and SD of `fitting`, or null where those do not vary. A failure counts as the lowest
 * fitted score.
 */
export function fitScaling(fitting: number[]): Scaling | null {
  const finite = fitting.filter((value) => Math.abs(value) < Number.MAX_VALUE);
  const [lowest = 0, highest = 0] = extent(finite);
  if (lowest === highest) return null;
  const [centre, spread] = [mean(finite) as number, deviation(finite) as number];
  return (value) =>
    ((Math.abs(value) < Number.MAX_VALUE ? value : value < 0 ? lowest : highest) - centre) / spread;
}
