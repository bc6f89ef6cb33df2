import type { Prisma, RunStatus, Transaction } from '../database';
import type { Problem } from '../errors';
import type { Store } from '../open';
import { failRun } from './end-run';
import { withoutResult, type RunRow } from './request-run';

// Heartbeats go by the database's clock, since workers' clocks may differ.
const LEASE_SECONDS = 20;
const MOST_DEATHS = 10;

const lostWorker: Problem = {
  message: 'Every worker that took this run stopped before it ended.',
  remedy: 'The worker may be short of memory. Look in its log, then run it again.',
};

/** Takes a queued run. Null where it was cancelled, or another worker has it. */
export function claimRun({ db }: Store, id: string): Promise<RunRow | null> {
  return db.$transaction(async (tx) => {
    const [run] = await tx.run.updateManyAndReturn({
      where: { id, status: 'QUEUED' },
      data: { status: 'RUNNING', attempt: { increment: 1 }, startedAt: new Date() },
      omit: withoutResult,
    });
    if (run) await heartbeat(tx, run, 0);
    return run ?? null;
  });
}

/** "Lost" means that the run was cancelled, deleted or given to another worker. */
export async function heartbeat(db: Transaction, run: RunRow, progress: number): Promise<'held' | 'lost'> {
  const [standing] = await db.$queryRaw<{ status: RunStatus }[]>`
    WITH beat AS (
      UPDATE "Run" SET "heartbeatAt" = clock_timestamp(), progress = ${progress}
      WHERE id = ${run.id} AND attempt = ${run.attempt} AND status = 'RUNNING' AND "heartbeatAt" IS NOT NULL)
    SELECT status FROM "Run" WHERE id = ${run.id} AND attempt = ${run.attempt}`;
  return !standing || standing.status === 'CANCELLED' || standing.status === 'QUEUED' ? 'lost' : 'held';
}

/** Puts a run back in the queue if it is still as `expected`. */
export async function requeueRun(
  store: Store,
  tx: Transaction,
  run: RunRow,
  expected: Prisma.RunWhereInput,
  { setbacks = run.setbacks, delaySeconds = 0 } = {},
): Promise<boolean> {
  const { count } = await tx.run.updateMany({
    where: { id: run.id, attempt: run.attempt, ...expected },
    data: {
      status: 'QUEUED',
      setbacks,
      progress: 0,
      heartbeatAt: new Date(),
      finishedAt: null,
      failureMessage: null,
      failureRemedy: null,
    },
  });
  if (count > 0) await store.queue.send(tx, run, delaySeconds);
  return count > 0;
}

/** After an attempt that came to nothing: try again, or give up with `problem` at the last try. */
export async function setBack(
  store: Store,
  run: RunRow,
  { tries, problem, delaySeconds }: { tries: number; problem: Problem; delaySeconds?: number },
): Promise<void> {
  const setbacks = run.setbacks + 1;
  if (setbacks >= tries) return failRun(store, run, problem);
  const inHand = { status: run.status, heartbeatAt: { not: null } };
  await store.db.$transaction((tx) => requeueRun(store, tx, run, inHand, { setbacks, delaySeconds }));
}

/** Finds runs whose worker died, whether it had started them or only taken them off the queue. */
export async function requeueAbandonedRuns(store: Store, leaseSeconds = LEASE_SECONDS): Promise<void> {
  const abandoned = await store.db.$queryRaw<{ id: string; attempt: number }[]>`
    SELECT id, attempt FROM "Run" WHERE "heartbeatAt" < now() - make_interval(secs => ${leaseSeconds})
    AND (status = 'RUNNING' OR id NOT IN (SELECT data->>'runId' FROM pgboss.job WHERE state < 'active'))`;
  if (abandoned.length === 0) return;
  for (const run of await store.db.run.findMany({ where: { OR: abandoned }, omit: withoutResult })) {
    await setBack(store, run, { tries: MOST_DEATHS, problem: lostWorker });
  }
  store.queue.wake();
}
