import { randomUUID } from 'node:crypto';
import { Prisma, type Transaction } from '../database';
import type { Problem } from '../errors';
import type { Store } from '../open';
import { erasureRun } from '../run-kinds';
import { requeueRun, withoutResult, type RunRow } from '../runs';
import { affectedRuns } from './affected-runs';
import type { Holdings } from './holdings';

const removedResult: Problem = {
  message: 'This result was removed, because it used data that has been erased.',
  remedy: 'Run it again on the data that remains.',
};
const stoppedImport: Problem = {
  message: 'The files of this import were removed by an erasure.',
  remedy: 'Take whoever was erased out of them, and upload them again.',
};

/** Empties and marks the runs that hold their data. A worker that has one in hand can no longer save it. */
export async function withdrawRuns(tx: Transaction, projectId: string, holdings: Holdings): Promise<void> {
  const { results, imports, naming } = await affectedRuns(tx, projectId, holdings);
  async function mark(runs: RunRow[], { message, remedy }: Problem): Promise<void> {
    const ids = { in: runs.map(({ id }) => id) };
    await tx.runFile.deleteMany({ where: { runId: ids } });
    await tx.returnedScores.deleteMany({ where: { exportId: ids } });
    for (const { id, title, finishedAt } of runs) {
      const data = {
        status: 'FAILED' as const,
        title: holdings.wording.struckFrom(title),
        // So that asking the same question starts a new run.
        key: randomUUID(),
        inputs: {},
        result: Prisma.DbNull,
        failureMessage: message,
        failureRemedy: remedy,
        heartbeatAt: null,
        finishedAt: finishedAt ?? new Date(),
      };
      await tx.run.updateMany({ where: { id }, data });
    }
  }
  await mark(results, removedResult);
  await mark(imports, stoppedImport);
  const deleted = naming.filter((run) => !imports.includes(run) || holdings.wording.isIn(run.parameters));
  await tx.run.deleteMany({ where: { id: { in: deleted.map(({ id }) => id) } } });
}

/** Work in hand may have read the person already, so it starts again. */
export async function restartRuns(store: Store, tx: Transaction, projectId: string): Promise<void> {
  const runs = await tx.run.updateManyAndReturn({
    where: { projectId, status: 'RUNNING', heartbeatAt: { not: null }, kind: { not: erasureRun.name } },
    data: { attempt: { increment: 1 } },
    omit: withoutResult,
  });
  for (const run of runs) await requeueRun(store, tx, run, {});
}
