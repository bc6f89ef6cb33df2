import type { Store } from '../open';
import type { ErasureSubject } from '../run-kinds';
import { affectedRuns, isActive } from './affected-runs';
import { findHoldings } from './find-holdings';
import { logEntriesOf } from './log-entries';
import { ownWordsNaming } from './own-words';

interface ErasurePreview {
  names: string[];
  photos: number;
  copies: string[];
  averages: number;
  scoreSets: { label: string; scores: number; of: number }[];
  pairs: number;
  trials: number;
  results: number;
  returnedScores: number;
  uploads: number;
  imports: number;
  logEntries: number;
  staying: string[];
}

/** What an erasure would take now. Null where the project knows nobody of the kind. */
export async function previewErasure(
  store: Store,
  projectId: string,
  subject: ErasureSubject,
): Promise<ErasurePreview | null> {
  const { db } = store;
  const holdings = await findHoldings(store, projectId, subject);
  const { names, photos, scoreSets, pairIds, participantIds, identityIds } = holdings;
  const { results, imports, naming, namedIn } = await affectedRuns(db, projectId, holdings);
  const logEntries = await logEntriesOf(db, projectId, holdings);
  const traces = [photos, scoreSets, pairIds, participantIds, identityIds, naming, namedIn, logEntries];
  if (traces.every(({ length }) => length === 0)) return null;
  const [{ trials, averages }] = await db.$queryRaw<{ trials: number; averages: number }[]>`
    SELECT
      (SELECT count(*)::int FROM "Trial"
        WHERE "pairId" = ANY(${pairIds}::int[]) OR "participantId" = ANY(${participantIds}::text[])) AS trials,
      (SELECT count(*)::int FROM "Drawing" WHERE "photoIds" && ${photos.map(({ id }) => id)}::text[]) AS averages`;
  return {
    names,
    photos: photos.length,
    copies: photos
      .filter(({ identity }) => identity !== null && !names.includes(identity))
      .map(({ name }) => name),
    averages,
    scoreSets: scoreSets.map(({ label, erasedCount, size }) => ({ label, scores: erasedCount, of: size })),
    pairs: pairIds.length,
    trials,
    results: results.length,
    returnedScores: await db.returnedScores.count({
      where: { exportId: { in: results.map(({ id }) => id) } },
    }),
    uploads: await db.upload.count({ where: { projectId } }),
    imports: imports.filter(isActive).length,
    logEntries: logEntries.length,
    staying: [...holdings.doubts, ...(await ownWordsNaming(db, projectId, holdings))],
  };
}
