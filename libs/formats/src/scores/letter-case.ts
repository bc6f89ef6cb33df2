/** Mixed case, as in "aB3x", is how generated ids differ; only ANN, Ann and ann are taken for one name. */
function isPlainlyCased(name: string): boolean {
  return name === name.toUpperCase() || !/[\p{L}\d]\p{Lu}/u.test(name);
}

/** Gives one spelling for identities that differ only in letter case, and says so. */
export function oneSpelling(
  identities: readonly string[],
  file: string,
  warnings: string[],
): (identity: string) => string {
  const spellings = new Map<string, string>();
  const changes = new Map<string, string>();
  for (const name of [...new Set(identities)].filter(isPlainlyCased).sort()) {
    const first = spellings.get(name.toLowerCase());
    if (first) changes.set(name, first);
    else spellings.set(name.toLowerCase(), name);
  }
  const [example] = changes;
  if (example)
    warnings.push(
      `${file}: identities that differ only in letter case, such as "${example[0]}" and "${example[1]}", are taken for one person.`,
    );
  return (identity) => changes.get(identity) ?? identity;
}
