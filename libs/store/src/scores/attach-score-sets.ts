import type { Transaction } from '../database';
import { rocRun, scoreAttributesRun } from '../run-kinds';
import type { Store } from '../open';
import { queueRun, runOf } from '../runs';
import type { PendingScoreSet } from './save-score-sets';

export interface AttachedScoreSet {
  id: string;
  algorithm: string;
  /** False where the project held these very scores already. */
  added: boolean;
}

/**
 * For a job's `commit`: makes the sets visible, under algorithms of their names, and queues their ROCs. Scores
 * that the project holds already are not added again, but take on a direction or failure codes that are now given.
 */
export async function attachScoreSets(
  store: Store,
  tx: Transaction,
  projectId: string,
  pending: PendingScoreSet[],
): Promise<AttachedScoreSet[]> {
  // Imports into one project take turns here, so that two of the same file cannot both add it.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`scores ${projectId}`}))`;
  const attached: AttachedScoreSet[] = [];
  for (const { id, savedAs, dataHash, direction, failureCodes } of pending) {
    const held = await tx.scoreSet.findFirst({ where: { projectId, dataHash, savedAs } });
    const name = { projectId, name: savedAs };
    const data = held
      ? {
          ...(direction && { direction }),
          failureCodes: [...new Set([...held.failureCodes, ...failureCodes])],
        }
      : {
          projectId,
          algorithmId: (
            await tx.algorithm.upsert({ where: { projectId_name: name }, create: name, update: {} })
          ).id,
        };
    const set = await tx.scoreSet.update({
      where: { id: held?.id ?? id },
      data,
      include: { algorithm: true },
    });
    if (held) await tx.scoreSet.delete({ where: { id } });
    await tx.pairSet.updateMany({
      where: { projectId, chosenByHash: dataHash, chosenById: null },
      data: { chosenById: set.id },
    });
    await queueRun(store, tx, projectId, runOf(rocRun, { scoreSetId: set.id, seed: 1 }));
    await queueRun(store, tx, projectId, runOf(scoreAttributesRun, { scoreSetId: set.id }));
    attached.push({ id: set.id, algorithm: set.algorithm?.name ?? savedAs, added: !held });
  }
  return attached;
}
