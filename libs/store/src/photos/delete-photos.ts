import { queueAverages } from '../averages/queue-averages';
import type { Transaction } from '../database';
import type { Store } from '../open';
import { settlingRun, variationRun } from '../run-kinds/averages';
import { flagCopies } from './flag-copies';
import type { PhotoSubset } from './usable-photos';

/**
 * Deletes photos, and people with all of theirs. What was made from one photo goes with its row. What blends
 * several cannot, so it is removed here, and drawn again without them. The files go at the next sweep.
 */
export async function deletePhotos(
  store: Store,
  tx: Transaction,
  projectId: string,
  { photoIds = [], identityIds = [] }: PhotoSubset,
): Promise<void> {
  const deleted = await tx.$queryRaw<{ id: string; fileId: string | null }[]>`
    DELETE FROM "Photo" WHERE "projectId" = ${projectId}
    AND (id = ANY(${photoIds}::text[]) OR "identityId" = ANY(${identityIds}::text[])) RETURNING id, "fileId"`;
  await tx.identity.deleteMany({ where: { projectId, id: { in: identityIds } } });
  await tx.$executeRaw`
    DELETE FROM "Drawing" USING "Average" average WHERE average.id = "averageId" AND "projectId" = ${projectId}
    AND EXISTS (SELECT unnest("photoIds") INTERSECT SELECT unnest(${deleted.map(({ id }) => id)}::text[]))`;
  await tx.run.deleteMany({ where: { projectId, kind: { in: [settlingRun.name, variationRun.name] } } });
  if (identityIds.length > 0 && deleted.length > 0) {
    // A study's result names its people and shows their faces.
    await tx.$executeRaw`
      DELETE FROM "Run" WHERE "projectId" = ${projectId}
      AND EXISTS (SELECT FROM jsonb_object_keys(inputs) AS name WHERE name LIKE 'Photos%')`;
  }
  await tx.$executeRaw`
    DELETE FROM "Template" template WHERE "projectId" = ${projectId} AND scheme NOT IN (
      SELECT marks.scheme FROM "Landmarks" marks JOIN "Photo" ON id = "photoId" WHERE "projectId" = ${projectId})`;
  await flagCopies(
    tx,
    deleted.flatMap(({ fileId }) => fileId ?? []),
  );
  await queueAverages(store, tx, projectId);
}
