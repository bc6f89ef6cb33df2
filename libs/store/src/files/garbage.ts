import { Prisma, type Transaction } from '../database';
import type { Store } from '../open';

const BATCH_FILES = 200;

/** A query whose answer is SQL: true of a StoredFile `file` to which a foreign key points, in whatever table. */
export const REFERENCED_FILES = `
  SELECT '(' || string_agg(format('EXISTS (SELECT FROM %s WHERE %I = file.id)', conrelid::regclass, attname), ' OR ')
         || ')' AS test
  FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
  WHERE confrelid = '"StoredFile"'::regclass`;

async function isReferenced(db: Transaction): Promise<Prisma.Sql> {
  const [{ test }] = await db.$queryRawUnsafe<{ test: string }[]>(REFERENCED_FILES);
  return Prisma.raw(test);
}

export async function referencedFileIds(db: Transaction): Promise<string[]> {
  const rows = await db.$queryRaw<
    { id: string }[]
  >`SELECT id FROM "StoredFile" file WHERE ${await isReferenced(db)}`;
  return rows.map(({ id }) => id);
}

/** Removes the files that nothing refers to, sparing recent claims, which a row may be about to refer to. */
export async function collectGarbage(
  { db, files }: Store,
  { claimedBefore, projectId }: { claimedBefore: Date; projectId?: string },
): Promise<void> {
  const referenced = await isReferenced(db);
  const inProject = projectId ? Prisma.sql`"projectId" = ${projectId}` : Prisma.sql`true`;
  for (let removed = BATCH_FILES; removed === BATCH_FILES;) {
    // The rows stay locked until the files are gone, so that saving the same bytes again waits its turn.
    removed = await db.$transaction(async (tx) => {
      const rows = await tx.$queryRaw<{ id: string }[]>`
        DELETE FROM "StoredFile" WHERE id IN (
          SELECT id FROM "StoredFile" file
          WHERE ${inProject} AND "claimedAt" <= ${claimedBefore} AND NOT ${referenced}
          LIMIT ${BATCH_FILES} FOR UPDATE SKIP LOCKED)
        RETURNING id`;
      await Promise.all(rows.map(({ id }) => files.remove(id)));
      return rows.length;
    });
  }
}
