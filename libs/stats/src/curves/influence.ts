/** How far a mean of `total` values falls when one person's are left out. NaN if none would be left. */
export function influence(own: { sum: number; count: number }, mean: number, total: number): number {
  return own.count === total ? NaN : (own.sum - own.count * mean) / (total - own.count);
}
