import type { InputFile } from '@likeness/formats/data';
import type { Transaction, Upload } from '../database';
import { StoreError } from '../errors';
import type { Store } from '../open';

/** In the order asked for. */
export async function findUploads(db: Transaction, projectId: string, ids: string[]): Promise<Upload[]> {
  const uploads = await db.upload.findMany({ where: { projectId, id: { in: ids } } });
  const byId = new Map(uploads.map((upload) => [upload.id, upload]));
  return ids.map((id) => {
    const upload = byId.get(id);
    if (upload) return upload;
    throw new StoreError(
      `This project has no upload ${id}.`,
      'Upload the file again. An upload is kept until it is imported, or for a day.',
    );
  });
}

export async function openUploads(
  { db, files }: Store,
  projectId: string,
  ids: string[],
): Promise<(Upload & InputFile)[]> {
  const uploads = await findUploads(db, projectId, ids);
  return Promise.all(
    uploads.map(async (upload) => ({ ...upload, path: await files.localPath(upload.fileId) })),
  );
}
