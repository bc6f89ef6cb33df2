import { resolve } from 'node:path';
import { findMirrored, REVIEW_REASONS } from '@likeness/faces/shapes';
import type { CollectedPhoto, Landmarks } from '@likeness/formats/data';
import { FormatError } from '@likeness/formats/errors';
import { DataError } from '@likeness/stats/errors';
import { findPhotos, type FindOptions } from './find-photos';

export type LandmarkedPhoto = CollectedPhoto & { landmarks: Landmarks };

/** An average that was saved among photos would count them twice. Averages alone, or named ones, are meant. */
function withoutStrayAverages(photos: CollectedPhoto[], paths: string[]): CollectedPhoto[] {
  if (photos.every(({ isAverage }) => isAverage)) return photos;
  const named = new Set(paths.map((path) => resolve(path)));
  return photos.filter(({ name, path, isAverage }) => {
    const isStray = isAverage && !named.has(path);
    if (isStray)
      console.error(`Left out ${name}: it is an average, not a photo. Name the file itself to include it.`);
    return !isStray;
  });
}

function checkOneScheme(photos: CollectedPhoto[]): void {
  const schemeOf = (photo: CollectedPhoto): string => photo.landmarks?.scheme ?? 'ibug-68';
  const other = photos.find((photo) => schemeOf(photo) !== schemeOf(photos[0]));
  if (!other) return;
  const [first, second] = [photos[0], other].map((photo) =>
    photo.landmarks
      ? `${photo.landmarkFile} has ${schemeOf(photo)}`
      : `${photo.name} has no landmark file, and detection gives ibug-68`,
  );
  throw new DataError(
    `Landmarks of different schemes cannot be averaged together: ${first}, but ${second}.`,
    'Give every photo landmarks of one scheme, or leave the landmark files out to have them all detected.',
  );
}

/** Photos with landmarks of one scheme, detected where no file gives them. Mirrored ones are left out. */
export async function findLandmarkedPhotos(
  paths: string[],
  options: FindOptions = {},
): Promise<LandmarkedPhoto[]> {
  const photos = withoutStrayAverages((await findPhotos(paths, options)).photos, paths);
  if (options.detect) for (const photo of photos) photo.landmarks = null;
  checkOneScheme(photos);
  const bare = photos.filter(({ landmarks }) => !landmarks);
  if (bare.length > 0) {
    const { detectPhotos } = await import('./detect-photos');
    for (const [photo, [face]] of await detectPhotos(bare)) photo.landmarks = face?.landmarks ?? null;
  }
  const landmarked = photos.filter((photo): photo is LandmarkedPhoto => photo.landmarks !== null);
  const mirrored = findMirrored(landmarked.map(({ landmarks }) => landmarks));
  const usable = landmarked.filter(({ name, landmarkFile }, i) => {
    if (mirrored[i])
      console.error(`Left out ${name}: ${REVIEW_REASONS.mirrored} (${landmarkFile ?? 'detected'}).`);
    return !mirrored[i];
  });
  if (usable.length > 0) return usable;
  throw new FormatError(
    { file: paths.join(', ') },
    'no photo has usable landmarks.',
    'Put a .tem or .pts file beside each photo.',
  );
}
