import type { Transaction } from '../database';
import type { Store } from '../open';
import { updateAveragesRun } from '../run-kinds/averages';
import { queueRun, runOf } from '../runs';

/** Call it in the transaction of any change to photos, so that no crash leaves an average behind its photos. */
export async function queueAverages(store: Store, tx: Transaction, projectId: string): Promise<void> {
  // The lock keeps a waiting run from starting before this change can be seen.
  const waiting = await tx.$queryRaw<unknown[]>`
    SELECT id FROM "Run" WHERE "projectId" = ${projectId} AND kind = ${updateAveragesRun.name}
    AND status = 'QUEUED' AND "parentId" IS NULL FOR SHARE`;
  if (waiting.length === 0) await queueRun(store, tx, projectId, runOf(updateAveragesRun, {}));
}
