import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { loadedInTurn, photosAhead } from '@likeness/faces/averages';
import { findMirrored, REVIEW_REASONS } from '@likeness/faces/shapes';
import type {
  CollectedPhoto,
  Image,
  InputFile,
  Landmarks,
  PhotoCollection,
  Size,
} from '@likeness/formats/data';
import { FormatError } from '@likeness/formats/errors';
import { decodePixels } from '@likeness/formats/images';
import { collectPhotos, type CollectOptions, kindOf, listFolder, stemOf } from '@likeness/formats/photos';
import { DataError } from '@likeness/stats/errors';

export type LandmarkedPhoto = CollectedPhoto & { landmarks: Landmarks };

export interface FindOptions extends Pick<CollectOptions, 'pointFrame' | 'verify'> {
  /** Ignore landmark files. */
  detect?: boolean;
  /** Absolute paths to pass over, such as the command's own output. */
  except?: string[];
}

/** Files below the named folders, the named files, and landmark files beside named photos. */
export function listFiles(given: string[]): InputFile[] {
  const paths = new Set<string>();
  const namedStems = new Map<string, Set<string>>();
  let root: string | undefined;
  for (const name of given) {
    const [isFolder, path] = [statSync(name).isDirectory(), resolve(name)];
    const folder = isFolder ? path : dirname(path);
    root ??= folder;
    while (relative(root, folder).split(sep)[0] === '..') root = dirname(root);
    if (isFolder) for (const file of listFolder(path)) paths.add(file.path);
    else {
      if (!kindOf(relative(folder, path)))
        console.error(`Left out ${name}: it is not named as a photo, a landmark file, a table or a zip.`);
      paths.add(path);
      namedStems.set(folder, (namedStems.get(folder) ?? new Set<string>()).add(stemOf(path)));
    }
  }
  for (const [folder, stems] of namedStems) {
    for (const name of readdirSync(folder)) {
      if (kindOf(name) !== 'photo' && stems.has(stemOf(name))) paths.add(join(folder, name));
    }
  }
  return [...paths].map((path) => ({ path, name: relative(root ?? '', path) }));
}

function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'likeness-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The photos in files, folders and zips. What cannot be used is reported on standard error. */
export async function findPhotos(paths: string[], options: FindOptions = {}): Promise<PhotoCollection> {
  const files = listFiles(paths).filter(({ path, name }) => {
    const isIgnored = options.detect && ['points', 'xml'].includes(kindOf(name) ?? '');
    return !isIgnored && !options.except?.includes(path);
  });
  // A zip that merely lies in a folder is often a copy of it.
  const scratch = paths.some((path) => /\.zip$/i.test(path)) ? scratchFolder() : undefined;
  const collection = await collectPhotos(files, { verify: false, ...options, scratch });
  for (const { file, message, remedy, losesLandmarks } of collection.problems) {
    if (losesLandmarks && !options.detect) throw new DataError(message, remedy);
    console.error(`${kindOf(file) === 'photo' ? 'Left out ' : ''}${message} ${remedy}`);
  }
  for (const { name, copyOf } of collection.photos)
    if (copyOf) console.error(`${name} is a copy of ${copyOf}.`);
  if (collection.photos.length > 0) return collection;
  throw new FormatError(
    { file: paths.join(', ') },
    'there is no photo that can be read.',
    'Give JPEG, PNG, WebP, TIFF, PGM or BMP files, or folders of them.',
  );
}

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

export async function loadPhoto(photo: CollectedPhoto, size?: Size): Promise<Image> {
  // Reading in one step lets decoding start at once, while this thread is busy with another photo.
  return decodePixels(readFileSync(photo.path), photo, size);
}

/** Decodes ahead on other cores. A photo that proves unreadable is reported and passed over. */
export async function* decodedInTurn<Photo extends CollectedPhoto>(
  photos: Photo[],
): AsyncGenerator<[Photo, Image]> {
  const load = (photo: Photo): Promise<Image | Error> => loadPhoto(photo).catch((error: Error) => error);
  for await (const [photo, image] of loadedInTurn(photos, load, photosAhead(photos))) {
    if (image instanceof FormatError) console.error(`Left out ${image.message}`);
    else if (image instanceof Error) throw image;
    else yield [photo, image];
  }
}
