import { readFile } from 'node:fs/promises';
import { loadedInTurn } from '@likeness/faces/averages';
import type { CollectedPhoto } from '@likeness/formats/data';
import { FormatError } from '@likeness/formats/errors';
import { makeThumbnail } from '@likeness/formats/images';
import { saveFile } from '@likeness/store/files';
import type { ImportProblem } from '@likeness/store/run-kinds';
import type { JobContext } from '../job';

export interface StoredPhoto extends CollectedPhoto {
  fileId: string;
  thumbnailId: string;
}

const AT_ONCE = 6;

/** Saves what the store lacks of each photo. Making its thumbnail also proves that it can be read to the end. */
export async function storeOriginals(
  { store, projectId }: JobContext,
  photos: CollectedPhoto[],
  uploadedIds: Set<string>,
  onProgress: (fraction: number) => void,
): Promise<{ stored: StoredPhoto[]; problems: ImportProblem[] }> {
  const rows = await store.db.$queryRaw<{ fileId: string; thumbnailId: string }[]>`
    SELECT "fileId", "thumbnailId" FROM "Photo" WHERE "projectId" = ${projectId}
    AND "fileId" = ANY(${photos.map(({ sha256 }) => `${projectId}/${sha256}`)}::text[])`;
  const thumbnails = new Map(rows.map(({ fileId, thumbnailId }) => [fileId, thumbnailId]));

  async function save(photo: CollectedPhoto): Promise<StoredPhoto> {
    const fileId = `${projectId}/${photo.sha256}`;
    const thumbnailId = thumbnails.get(fileId);
    if (thumbnailId) return { ...photo, fileId, thumbnailId };
    const bytes = await readFile(photo.path);
    const thumbnail = await saveFile(store, projectId, await makeThumbnail(bytes, photo.name));
    if (!uploadedIds.has(fileId)) await saveFile(store, projectId, bytes);
    return { ...photo, fileId, thumbnailId: thumbnail.id };
  }

  const stored: StoredPhoto[] = [];
  const problems: ImportProblem[] = [];
  const unreadable = (error: unknown): null => {
    if (!(error instanceof FormatError)) throw error;
    problems.push({ file: error.place.file, message: error.message, remedy: error.remedy });
    return null;
  };
  for await (const [, photo] of loadedInTurn(photos, (next) => save(next).catch(unreadable), AT_ONCE)) {
    if (photo) stored.push(photo);
    onProgress((stored.length + problems.length) / photos.length);
  }
  return { stored, problems };
}
