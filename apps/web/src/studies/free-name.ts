/** The stem, with a number if that is taken. */
export function freeName(stem: string, taken: readonly { name: string }[]): string {
  const names = new Set(taken.map(({ name }) => name));
  let name = stem;
  for (let number = 2; names.has(name); number++) name = `${stem} ${number}`;
  return name;
}
