import { loadedInTurn } from '@likeness/faces/averages';
import {
  alignedLandmarks,
  type Collection,
  preparePhoto,
  type StudyPhoto,
  studyTemplates,
} from '@likeness/faces/matchers';
import { DataError } from '@likeness/stats/errors';
import { sha256Of } from '@likeness/store/files';
import type { ProjectStore } from './project-store';
import { decodeOriginal } from './warps';

/** For photos that are cropped alike: every person's photo that is not excluded, whatever landmarks it has. */
export async function loadAlignedCollection(
  context: ProjectStore,
  onProgress?: (fraction: number) => void,
  photoIds?: string[],
): Promise<Collection> {
  const rows = await context.store.db.photo.findMany({
    where: { projectId: context.projectId, excluded: false },
    include: { identity: true },
  });
  const sources = rows
    .sort((first, second) => (first.name < second.name ? -1 : 1))
    .flatMap(({ id, name, fileId, identity, attributes, width, height }) =>
      fileId && identity
        ? {
            id,
            name,
            fileId,
            sha256: sha256Of(fileId),
            identity: identity.name,
            attributes: { ...(identity.attributes as object), ...(attributes as object) },
            landmarks: alignedLandmarks({ width, height }),
          }
        : [],
    );
  if (sources.length === 0) {
    throw new DataError('There are no photos to work on.', 'Import a folder with one subfolder per person.');
  }
  const templates = studyTemplates(sources.map(({ landmarks }) => landmarks));
  const wanted = sources.filter(({ id }) => photoIds?.includes(id) ?? true);
  const photos: StudyPhoto[] = [];
  for await (const [source, image] of loadedInTurn(wanted, (next) => decodeOriginal(context, next))) {
    photos.push(await preparePhoto(source, image, templates));
    onProgress?.(photos.length / wanted.length);
  }
  return { ...templates, photos };
}
