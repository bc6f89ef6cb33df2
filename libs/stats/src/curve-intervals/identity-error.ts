import { sum } from 'd3-array';
import type { StandardError } from './interval';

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
