import { median } from 'd3-array';

/** The standard deviation of a normal distribution, in median absolute deviations. */
const SD_PER_MAD = 1.4826;
/** With a matcher that hardly tells people apart, this keeps ordinary scatter from being flagged. */
const LEAST_SPAN_IN_SD = 5;

/**
 * Places a similarity to one person between what is typical of their own photos (0) and of other people's (1).
 * Medians keep the intruders among `own` from moving the scale.
 */
export function misfitScale(own: number[], others: number[]): (similarity: number) => number {
  const typical = median(own) ?? 0;
  const scatter = SD_PER_MAD * (median(own, (value) => Math.abs(value - typical)) ?? 0);
  const span = Math.max(typical - (median(others) ?? 0), LEAST_SPAN_IN_SD * scatter);
  return (similarity) => (span > 0 ? (typical - similarity) / span : 0);
}
