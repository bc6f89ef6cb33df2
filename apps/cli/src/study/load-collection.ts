import { basename } from 'node:path';
import {
  alignedLandmarks,
  type Collection,
  type MatcherKind,
  needsEmbeddings,
  preparePhoto,
  type StudyPhoto,
  studyTemplates,
} from '@likeness/faces/matchers';
import { DataError } from '@likeness/stats/errors';
import { findLandmarkedPhotos, type LandmarkedPhoto } from '../input/find-landmarked-photos';
import { findPhotos } from '../input/find-photos';
import { decodedInTurn } from '../input/load-photo';
import { progressLine } from '../output/progress-line';

interface LoadOptions {
  /** The photos are cropped alike, and need no landmarks. */
  aligned?: boolean;
  /** Whether averages will be drawn for people to see. */
  portraits?: boolean;
  matcher?: MatcherKind;
}

async function findFiles(folder: string, aligned: boolean): Promise<LandmarkedPhoto[]> {
  if (!aligned) return findLandmarkedPhotos([folder]);
  const { photos } = await findPhotos([folder], { detect: true });
  return photos.map((photo) => ({ ...photo, landmarks: alignedLandmarks(photo) }));
}

/** The photos of a folder with one subfolder per person, and their files. A photo's id is its path inside the folder. */
export async function loadCollection(
  folder: string,
  { aligned = false, portraits = false, matcher = 'pca' }: LoadOptions,
): Promise<Collection & { files: LandmarkedPhoto[] }> {
  const found = await findFiles(folder, aligned);
  const files = found.filter((file): file is LandmarkedPhoto & { person: string } => file.person !== null);
  if (files.length === 0) {
    throw new DataError(
      `${folder}: its photos are not sorted by person.`,
      'Give a folder with one subfolder per person.',
    );
  }
  for (const { name, person } of found) {
    if (person === null) console.error(`Left out ${name}: it is not in a person's subfolder.`);
  }

  const templates = studyTemplates(files.map(({ landmarks }) => landmarks));
  if (!portraits) delete templates.portraitTemplate;
  const embed = needsEmbeddings(matcher);
  const showProgress = progressLine('Preparing photos');
  const photos: StudyPhoto[] = [];
  for await (const [{ name, person, sha256, attributes, landmarks }, image] of decodedInTurn(files)) {
    const source = { id: name, name: basename(name), identity: person, sha256, attributes, landmarks };
    photos.push(await preparePhoto(source, image, templates, { embed }));
    showProgress(photos.length / files.length);
  }
  return { ...templates, photos, files };
}
