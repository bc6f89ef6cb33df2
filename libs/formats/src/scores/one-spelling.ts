/** Mixed case, as in "aB3x", is how generated ids differ; only ANN, Ann and ann are taken for one name. */
function isPlainlyCased(name: string): boolean {
  return name === name.toUpperCase() || !/[\p{L}\d]\p{Lu}/u.test(name);
}

/** Gives one spelling for identities that differ only in letter case, or as 7 and 7.0 do, and says so. */
export function oneSpelling(
  identities: readonly string[],
  file: string,
  warnings: string[],
): (identity: string) => string {
  const spellings = new Map<string, string>();
  const changes = new Map<string, string>();
  for (const name of [...new Set(identities)].filter(isPlainlyCased).sort()) {
    // pandas writes 7.0 throughout a column of whole numbers that ever held a gap.
    const first = spellings.getOrInsert(name.toLowerCase().replace(/^(\d+)\.0$/, '$1'), name);
    if (first !== name) changes.set(name, first);
  }
  const [example] = changes;
  if (example)
    warnings.push(
      `${file}: identities that differ only in how they are written, such as "${example[0]}" and "${example[1]}", are taken for one person.`,
    );
  return (identity) => changes.get(identity) ?? identity;
}
