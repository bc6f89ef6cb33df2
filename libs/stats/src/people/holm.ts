/** Holm's adjustment. A null is a test that was not made, and does not count. */
export function holm(pValues: (number | null)[]): (number | null)[] {
  const ascending = pValues.filter((p) => p !== null).sort((a, b) => a - b);
  let largest = 0;
  const adjusted = ascending.map((p, index) => (largest = Math.max(largest, p * (ascending.length - index))));
  return pValues.map((p) => (p === null ? null : Math.min(1, adjusted[ascending.indexOf(p)])));
}
