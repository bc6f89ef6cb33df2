import { posix } from 'node:path';

const kinds = {
  // Photos in formats that we cannot read are listed too, so that they are reported and not lost in silence.
  photo: /\.(jpe?g|jpe|jfif|png|webp|tiff?|pgm|ppm|pnm|bmp|heic|heif|avif|gif|jp2|jxl|cr[23]|nef|arw|dng)$/i,
  points: /\.(tem|pts)$/i,
  xml: /\.xml$/i,
  table: /\.(csv|tsv|txt|xlsx)$/i,
  zip: /\.zip$/i,
};

const CLUTTER = /(^|\/)(\.[^./]|~\$|__MACOSX(\/|$)|@eaDir(\/|$)|\$RECYCLE\.BIN(\/|$))/i;
/** Folders that sort files by kind or use, and so name no person. */
const GENERIC =
  /^(images?|imgs?|photos?|pictures?|faces|data|originals?|jpe?g|png|train(ing)?|test(ing)?|val|gallery|probes?|targets?)$/i;

export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

/** Undefined for clutter and for files that are no part of a collection. */
export function kindOf(name: string): keyof typeof kinds | undefined {
  if (isClutter(name)) return undefined;
  return (Object.keys(kinds) as (keyof typeof kinds)[]).find((kind) => kinds[kind].test(name));
}

/** The same name whether it came from Windows, macOS or Linux. */
export function tidyName(name: string): string {
  return posix.normalize(name.normalize().replaceAll('\\', '/'));
}

/** What `a.JPG`, `A.tem` and `a.jpg.pts` have in common. */
export function stemOf(name: string): string {
  const base = posix.basename(tidyName(name)).toLowerCase();
  return base.replace(kinds.points, '').replace(kinds.table, '').replace(kinds.photo, '');
}

export function foldersOf(name: string): string[] {
  return name
    .split('/')
    .slice(0, -1)
    .filter((folder) => !GENERIC.test(folder));
}

/** Each photo's person: the first folder in which the photos' paths differ, or the last if they all share one. */
export function peopleFromFolders(names: string[]): (string | null)[] {
  const paths = names.map(foldersOf);
  const deepest = paths.reduce((longest, path) => (path.length > longest.length ? path : longest), []);
  let depth = 0;
  while (depth < deepest.length - 1 && paths.every((path) => path[depth] === deepest[depth])) depth++;
  return paths.map((path) => path[depth] ?? null);
}

export function byName(first: { name: string }, second: { name: string }): number {
  return first.name < second.name ? -1 : Number(first.name > second.name);
}
