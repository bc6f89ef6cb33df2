const ENDING = /\.(jpe?g|png|webp|tiff?|pgm|ppm|bmp)$/;

function partsOf(name: string): string[] {
  return name.normalize().toLowerCase().replace(ENDING, '').split(/[\\/]/);
}

/** Finds the photo that a table means. Undefined where none fits, or several do. */
export type NameFinder<Photo> = (name: string, identity?: string | null) => Photo | undefined;

/**
 * Tables write "ann/01.jpg" in many ways: in another letter case, without the ending, under further folders, or
 * as "01.jpg" alone, which will do where the identity is given or nobody else has such a photo.
 */
export function nameFinder<Photo extends { name: string; identity: string | null }>(
  photos: Photo[],
): NameFinder<Photo> {
  const exact = new Map(photos.map((photo) => [photo.name, photo]));
  const people = new Set(photos.map(({ identity }) => identity?.toLowerCase()));
  const byEnd = new Map<string, Photo[]>();
  const add = (key: string, photo: Photo): unknown => byEnd.getOrInsert(key, []).push(photo);
  for (const photo of photos) {
    const parts = partsOf(photo.name);
    add(`whole:${parts.join('/')}`, photo);
    for (const from of parts.keys()) {
      add(`end:${parts.slice(from).join('/')}`, photo);
      add(`of:${photo.identity?.toLowerCase()}:${parts.slice(from).join('/')}`, photo);
    }
  }
  return (name, identity) => {
    const isTheirs = (photo: Photo): boolean =>
      !identity || !photo.identity || photo.identity.toLowerCase() === identity.toLowerCase();
    const named = exact.get(name);
    if (named && isTheirs(named)) return named;
    const parts = partsOf(name);
    const keys = [
      ...(identity ? [`of:${identity.toLowerCase()}:${parts.join('/')}`] : []),
      `end:${parts.join('/')}`,
      ...parts.map((_, from) => `whole:${parts.slice(from).join('/')}`),
    ];
    const fitting = keys.map((key) => byEnd.get(key)).find(Boolean);
    const [only, another] = fitting ?? [];
    if (!only || another || !isTheirs(only)) return undefined;
    // "bob/01.jpg" is not the loose "01.jpg" of someone else.
    const above = parts.slice(0, -partsOf(only.name).length);
    return above.some((part) => people.has(part) && part !== only.identity?.toLowerCase()) ? undefined : only;
  };
}
