/** Puts "Study 2" before "Study 10". */
export const compareNames = new Intl.Collator('en', { numeric: true }).compare;

/** For a list that is here whole. The database sorts digits as letters. */
export function inNameOrder<Item extends { name: string }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => compareNames(a.name, b.name));
}
