/** The name as an address, numbered if another project has it. */
export function freeSlug(name: string, taken: readonly string[]): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['project'];
  const stem = words.join('-').slice(0, 56);
  let slug = stem;
  for (let number = 2; taken.includes(slug); number++) slug = `${stem}-${number}`;
  return slug;
}
