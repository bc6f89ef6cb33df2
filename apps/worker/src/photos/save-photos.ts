import type { Transaction } from '@likeness/store/database';
import { flagCopies } from '@likeness/store/photos';
import type { Entry } from './match-photos';

const BATCH_PHOTOS = 5000;

/** Adds the new rows, and fills in the old ones: attributes, a person, and a picture for those that had none. */
export async function savePhotos(
  tx: Transaction,
  projectId: string,
  entries: Entry[],
  identityIds: Map<string, string>,
): Promise<void> {
  const rows = entries.map(({ id, name, person, photo }) => {
    const { attributes, fileId, thumbnailId, width, height, orientation } = photo;
    const identityId = person && identityIds.get(person);
    return { id, name, identityId, attributes, fileId, thumbnailId, width, height, orientation };
  });
  for (let start = 0; start < rows.length; start += BATCH_PHOTOS) {
    await tx.$executeRaw`
      INSERT INTO "Photo" AS photo
        (id, "projectId", name, "identityId", attributes, "fileId", "thumbnailId", width, height, orientation)
      SELECT id, ${projectId}, name, "identityId", attributes, "fileId", "thumbnailId", width, height, orientation
      FROM json_populate_recordset(NULL::"Photo", ${JSON.stringify(rows.slice(start, start + BATCH_PHOTOS))}::json)
      ON CONFLICT (id) DO UPDATE SET "identityId" = EXCLUDED."identityId",
        attributes = photo.attributes || EXCLUDED.attributes,
        "fileId" = coalesce(photo."fileId", EXCLUDED."fileId"),
        "thumbnailId" = coalesce(photo."thumbnailId", EXCLUDED."thumbnailId"),
        width = EXCLUDED.width, height = EXCLUDED.height, orientation = EXCLUDED.orientation`;
  }
  await flagCopies(
    tx,
    rows.flatMap(({ fileId }) => fileId ?? []),
  );
}
