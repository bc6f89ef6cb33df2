import type { Transaction } from '../database';

/** Brings `hasCopy` up to date for the photos of these files. A photo that gains a copy is reviewed anew. */
export async function flagCopies(tx: Transaction, fileIds: string[]): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Photo" photo SET "hasCopy" = shared, approved = approved AND NOT shared
    FROM (SELECT "fileId", count(*) > 1 AS shared FROM "Photo" WHERE "fileId" = ANY(${fileIds}::text[]) GROUP BY 1) files
    WHERE photo."fileId" = files."fileId" AND "hasCopy" <> shared`;
}
