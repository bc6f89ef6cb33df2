import { posix } from 'node:path';
import type { CollectedPhoto, FileProblem, InputFile, PhotoCollection } from '../data';
import { FormatError } from '../errors';
import { readLandmarkFile } from '../landmarks';
import type { PeopleAttributes } from './apply-table';
import { attachLandmarks, LostLandmarks, type PointFrame, readingLandmarks } from './attach-landmarks';
import { describePhotos } from './describe-photos';
import { byName, kindOf, stemOf, tidyName } from './file-names';
import { makePhotoFinder, type PhotoFinder } from './photo-finder';

export interface CollectOptions {
  /** A folder of the caller's, in which zips are unpacked. Their photos' paths point into it. */
  scratch?: string;
  /** Whether points were placed before or after EXIF rotation. By default after. */
  pointFrame?: PointFrame;
  /** Decode each photo, to find those that are cut short. On by default. */
  verify?: boolean;
  /** Finds photos that are held elsewhere, which tables and landmark files may also name, and so change. */
  findElsewhere?: (reference: string, person?: string) => CollectedPhoto | undefined;
  onProgress?: (fraction: number) => void;
}

type Report = (error: Error) => undefined;

/**
 * Sorts files, named by their relative paths, into photos with their people, attributes and landmarks.
 * A file that cannot be used becomes a problem. Only a zip that is refused is an error.
 */
export async function collectPhotos(
  given: InputFile[],
  options: CollectOptions = {},
): Promise<PhotoCollection> {
  const problems: FileProblem[] = [];
  const report: Report = (error) => {
    if (!(error instanceof FormatError)) throw error;
    problems.push({
      file: error.place.file,
      message: error.message,
      remedy: error.remedy,
      losesLandmarks: error instanceof LostLandmarks,
    });
  };
  const files = (await withZipsUnpacked(given, options.scratch, report)).sort(byName);
  const photoFiles = files.filter(({ name }) => kindOf(name) === 'photo');
  const photos = await describePhotos(photoFiles, report, options);
  const attributesOf = await applyCompanions(files, photos, options, report);
  const people = [...new Set(photos.flatMap(({ person }) => person ?? []))]
    .sort()
    .map((name) => ({ name, attributes: attributesOf.get(name.toLowerCase())?.attributes ?? {} }));
  const withPhotos = new Set(people.map(({ name }) => name.toLowerCase()));
  const otherPeople = [...attributesOf.values()].filter(({ name }) => !withPhotos.has(name.toLowerCase()));
  return {
    photos,
    people,
    otherPeople,
    problems: problems.sort((a, b) => byName({ name: a.file }, { name: b.file })),
  };
}

async function withZipsUnpacked(
  given: InputFile[],
  scratch: string | undefined,
  report: Report,
): Promise<InputFile[]> {
  const tidied = given.map(({ path, name }) => ({ path, name: tidyName(name) }));
  const zips = tidied.filter(({ name }) => kindOf(name) === 'zip');
  if (!scratch || zips.length === 0) return tidied;
  const { unpackZip } = await import('./unpack-zip');
  const files = tidied.filter(({ name }) => kindOf(name) !== 'zip');
  for (const zip of zips) {
    const unpacked = await unpackZip(zip, scratch, report);
    // Several zips of loose photos stand for folders, such as ann.zip and bob.zip.
    const isFolder =
      zips.length > 1 && unpacked.some(({ name }) => kindOf(name) === 'photo' && !name.includes('/'));
    const folder = isFolder ? zip.name.slice(0, -'.zip'.length) : posix.dirname(zip.name);
    for (const { path, name } of unpacked) files.push({ path, name: posix.join(folder, name) });
  }
  return files;
}

/** Reads landmark files and tables. A photo keeps the first landmarks that it is given, so order is precedence. */
async function applyCompanions(
  files: InputFile[],
  photos: CollectedPhoto[],
  { pointFrame: frame = 'displayed', findElsewhere }: CollectOptions,
  report: Report,
): Promise<PeopleAttributes> {
  const findHere = makePhotoFinder(photos);
  const findPhoto: PhotoFinder = (reference, place, person) =>
    findHere(reference, place, person) ?? findElsewhere?.(reference, person);
  const people: PeopleAttributes = new Map();
  const photoFolders = new Set(photos.map(({ name }) => posix.dirname(name)));
  const rank = ({ name }: InputFile): number =>
    kindOf(name) === 'points'
      ? (photoFolders.has(posix.dirname(name)) ? 0 : 2) + Number(/pts$/i.test(name))
      : 4;

  async function apply(file: InputFile): Promise<void> {
    const [kind, place] = [kindOf(file.name), { file: file.name }];
    if (kind === 'zip') throw new FormatError(place, 'this zip was not opened.', 'Unpack it first.');
    const owner = kind === 'points' ? findPhoto(file.name, place) : undefined;
    if (owner?.landmarkFile) return;
    if (kind === 'points' && !owner)
      throw new FormatError(place, 'no photo has this name.', 'Check the name, or add the photo.');
    try {
      const unmatched =
        kind === 'table'
          ? await (await import('./apply-table')).applyTable(file, findPhoto, people, frame)
          : attachLandmarks(
              await readingLandmarks(() => readLandmarkFile(file)),
              file.name,
              findPhoto,
              frame,
            );
      if (unmatched.length === 0) return;
      const others = unmatched.length > 1 ? ` or ${unmatched.length - 1} more of its names` : '';
      throw new FormatError(
        place,
        `no photo matches "${unmatched[0]}"${others}.`,
        'Check the names, or add the photos.',
      );
    } finally {
      if (owner) owner.landmarkFile = file.name;
    }
  }

  const companions = files.filter(
    ({ name }) => (kindOf(name) ?? 'photo') !== 'photo' && !/^(readme|licen[cs]e|notes?)$/.test(stemOf(name)),
  );
  for (const file of companions.sort((first, second) => rank(first) - rank(second)))
    await apply(file).catch(report);
  return people;
}
