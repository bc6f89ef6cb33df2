import { sum } from 'd3-array';
import type { StandardError } from './interval';

/** How far a mean of `total` values falls when one person's are left out. NaN if none would be left. */
export function influence(own: { sum: number; count: number }, mean: number, total: number): number {
  return own.count === total ? NaN : (own.sum - own.count * mean) / (total - own.count);
}

/** The jackknife over identities, with fewer degrees of freedom where a few people dominate. */
export function identityError(influences: number[]): StandardError | null {
  const people = influences.length;
  if (people < 2 || influences.some(Number.isNaN)) return null;
  const squares = sum(influences, (s) => s ** 2);
  const unevenness = sum(influences, (s) => s ** 4) / squares ** 2 - 1 / people;
  return {
    value: Math.sqrt(((people - 1) / people) * squares),
    df: unevenness > 0 ? Math.min(people - 1, 2 / unevenness) : people - 1,
  };
}
