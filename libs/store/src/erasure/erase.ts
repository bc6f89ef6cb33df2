import type { Transaction } from '../database';
import type { Store } from '../open';
import { deletePhotos } from '../photos';
import { erasureRun, type ErasureSubject } from '../run-kinds';
import { hashOf } from '../runs';
import { eraseFromScores } from '../scores';
import { findHoldings } from './find-holdings';
import type { Holdings } from './holdings';
import { logEntriesOf } from './log-entries';
import { restartRuns, withdrawRuns } from './withdraw-runs';

/**
 * Does the slow part, which changes nothing that a user sees, and gives the step that removes every row at once.
 * That step gives false, having done nothing, if the project has changed meanwhile. `fixedScheme` names the
 * landmarks whose template owes nothing to anyone's face.
 */
export async function prepareErasure(
  store: Store,
  projectId: string,
  subject: ErasureSubject,
  fixedScheme: string,
): Promise<(tx: Transaction) => Promise<boolean>> {
  const isPerson = 'person' in subject;
  const searched = isPerson && (await namesFingerprint(store.db, projectId));
  const holdings = await findHoldings(store, projectId, subject);
  const scores = await eraseFromScores(store, projectId, holdings.scoreSets, holdings.erased);
  return async (tx) => {
    await holdOffChanges(tx, projectId);
    if (isPerson && searched !== (await namesFingerprint(tx, projectId))) return false;
    // Another erasure came first.
    if (holdings.names.length === 0) return true;
    await withdrawRuns(tx, projectId, holdings);
    await tx.upload.deleteMany({ where: { projectId } });
    await tx.participant.deleteMany({ where: { id: { in: holdings.participantIds } } });
    await strikeFromLog(tx, projectId, holdings);
    await restartRuns(store, tx, projectId);
    if (!isPerson) return true;
    await scores.commit(tx);
    await dropWarnings(tx, projectId, holdings);
    await deletePairs(tx, holdings.pairIds);
    await deleteFaces(store, tx, projectId, holdings, fixedScheme);
    return true;
  };
}

/** Waits for runs that are saving their changes. The project's row then keeps new runs and rows out. */
async function holdOffChanges(tx: Transaction, projectId: string): Promise<void> {
  await tx.$executeRaw`
    SELECT FROM "Run" WHERE "projectId" = ${projectId} AND status IN ('QUEUED', 'RUNNING') AND kind <> ${erasureRun.name}
    ORDER BY "createdAt" FOR UPDATE`;
  await tx.$executeRaw`SELECT FROM "Project" WHERE id = ${projectId} FOR UPDATE`;
}

/** Of all that `findHoldings` searches for a person. */
async function namesFingerprint(db: Transaction, projectId: string): Promise<string> {
  return hashOf(
    await db.$queryRaw`
      SELECT sum(hashtextextended(described, 0))::text FROM (
        SELECT id || "dataHash" AS described FROM "ScoreSet" WHERE "projectId" = ${projectId}
        UNION ALL SELECT id || name FROM "Identity" WHERE "projectId" = ${projectId}
        UNION ALL SELECT concat(id, "identityId", "fileId") FROM "Photo" WHERE "projectId" = ${projectId}
        UNION ALL SELECT id FROM "Experiment" WHERE "projectId" = ${projectId}
        UNION ALL SELECT pair.id::text FROM "Pair" pair JOIN "PairSet" ON "PairSet".id = "pairSetId"
          WHERE "projectId" = ${projectId}) searched`,
  );
}

async function strikeFromLog(tx: Transaction, projectId: string, holdings: Holdings): Promise<void> {
  for (const { id, subject } of await logEntriesOf(tx, projectId, holdings))
    await tx.activity.update({ where: { id }, data: { subject, subjectId: null } });
}

/** A reader's warning may quote a row that it left out. */
async function dropWarnings(tx: Transaction, projectId: string, { wording }: Holdings): Promise<void> {
  for (const { id, warnings } of await tx.scoreSet.findMany({ where: { projectId } })) {
    const kept = warnings.filter((warning) => !wording.isIn(warning));
    if (kept.length < warnings.length) await tx.scoreSet.update({ where: { id }, data: { warnings: kept } });
  }
}

async function deletePairs(tx: Transaction, ids: number[]): Promise<void> {
  // Or else an answer that arrives now would go uncounted.
  await tx.$executeRaw`SELECT FROM "Pair" WHERE id = ANY(${ids}::int[]) FOR UPDATE`;
  await tx.$executeRaw`
    UPDATE "Participant" SET "trialCount" = "trialCount" - lost, revision = revision + 1
    FROM (SELECT "participantId", count(*) AS lost FROM "Trial" WHERE "pairId" = ANY(${ids}::int[]) GROUP BY 1) trials
    WHERE id = "participantId"`;
  await tx.$executeRaw`DELETE FROM "Pair" WHERE id = ANY(${ids}::int[])`;
}

async function deleteFaces(
  store: Store,
  tx: Transaction,
  projectId: string,
  { photos, identityIds }: Holdings,
  fixedScheme: string,
): Promise<void> {
  const photoIds = photos.map(({ id }) => id);
  // Any other template is a mean of the project's faces, and goes with all that was warped to it.
  const blended = await tx.$queryRaw<{ scheme: string }[]>`
    DELETE FROM "Template" WHERE "projectId" = ${projectId} AND scheme <> ${fixedScheme}
      AND scheme IN (SELECT scheme FROM "Landmarks" WHERE "photoId" = ANY(${photoIds}::text[])) RETURNING scheme`;
  for (const { scheme } of blended) {
    await tx.landmarks.updateMany({ where: { scheme, photo: { projectId } }, data: { warpId: null } });
    await tx.drawing.deleteMany({
      where: { average: { projectId }, landmarks: { path: ['scheme'], equals: scheme } },
    });
  }
  if (photoIds.length > 0) await deletePhotos(store, tx, projectId, { photoIds });
  await tx.identity.deleteMany({ where: { id: { in: identityIds } } });
  // A design that chose nobody would mean everyone, so a last choice stays, as an id that leads nowhere.
  await tx.$executeRaw`
    UPDATE "Design" SET settings = jsonb_set(settings, '{people}', (settings->'people') - ${identityIds}::text[])
    WHERE settings->'people' ?| ${identityIds}::text[] AND jsonb_array_length(settings->'people') > 1`;
}
