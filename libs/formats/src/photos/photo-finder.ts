import { posix } from 'node:path';
import type { CollectedPhoto } from '../data';
import { FormatError, type Place } from '../errors';
import { foldersOf, stemOf, tidyName } from './file-names';

/** Finds the photo that a landmark file or a table's cell means, in any letter case and from any folder. */
export type PhotoFinder = (reference: string, place: Place, person?: string) => CollectedPhoto | undefined;

export function makePhotoFinder(photos: CollectedPhoto[]): PhotoFinder {
  const byFolderAndStem = new Map<string, CollectedPhoto[]>();
  const photoFolders = new Set<string>();
  for (const photo of photos) {
    for (const folder of new Set(['', ...foldersOf(photo.name.toLowerCase())])) {
      const key = `${folder}/${stemOf(photo.name)}`;
      if (!byFolderAndStem.get(key)?.push(photo)) byFolderAndStem.set(key, [photo]);
      photoFolders.add(folder);
    }
  }
  const find: PhotoFinder = (reference, place) => {
    const name = tidyName(reference);
    const lowered = name.toLowerCase();
    // points/ann/1.pts can only mean a photo in the folder ann, even if the only 1.jpg is someone else's.
    const folders = foldersOf(lowered).filter((folder) => photoFolders.has(folder));
    let candidates = ['', ...folders]
      .map((folder) => byFolderAndStem.get(`${folder}/${stemOf(name)}`) ?? [])
      .reduce((fewest, list) => (list.length < fewest.length ? list : fewest))
      .filter((photo) => folders.every((folder) => photo.name.toLowerCase().split('/').includes(folder)));
    const preferences = [
      (other: string) => posix.dirname(other) === posix.dirname(name),
      (other: string) => `/${other}`.toLowerCase().endsWith(`/${lowered}`),
      (other: string) => posix.basename(lowered).startsWith(posix.basename(other).toLowerCase()),
    ];
    for (const isPreferred of preferences) {
      const preferred = candidates.filter((photo) => isPreferred(photo.name));
      if (preferred.length > 0) candidates = preferred;
    }
    if (candidates.length <= 1) return candidates[0];
    throw new FormatError(
      place,
      `"${reference}" could mean ${candidates[0].name} or ${candidates[1].name}.`,
      "Include the photo's folder and extension in the name.",
    );
  };
  // Two people may each have a 01.jpg.
  return (reference, place, person) =>
    (person && photoFolders.has(person.toLowerCase()) ? find(`${person}/${reference}`, place) : undefined) ??
    find(reference, place);
}
