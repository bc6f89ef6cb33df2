import { randomUUID } from 'node:crypto';
import type { Prisma, Run, Transaction } from '../database';
import { problemOf } from '../errors';
import type { Store } from '../open';
import * as runKinds from '../run-kinds';
import { hashOf } from './hash-of';
import { requeueRun } from './lease';
import type { RunKind, RunRequest } from './run-kind';

/** Results can be large, so they are read only by `resultOf`. */
export type RunRow = Omit<Run, 'result'>;
export const withoutResult = { result: true } as const;

interface Fingerprint {
  key: string;
  inputs: Record<string, string>;
}

/**
 * The run with these parameters and today's inputs: the stored one if there is one, or else a new one, queued.
 * Asking `again` restarts one that failed or was cancelled.
 */
export async function requestRun<Parameters>(
  store: Store,
  projectId: string,
  kind: RunKind<Parameters>,
  parameters: NoInfer<Parameters>,
  { again = false } = {},
): Promise<RunRow> {
  const request = { kind, parameters };
  const fingerprint = await fingerprintOf(store.db, projectId, request);
  const where = { projectId_key: { projectId, key: fingerprint.key } };
  const stored = await store.db.run.findUnique({ where, omit: withoutResult });
  if (stored && !again) return stored;
  await store.db.$transaction(async (tx) => {
    if (stored) await restart(store, tx, stored);
    else await insertRun(store, tx, projectId, request, fingerprint);
  });
  store.queue.wake();
  return store.db.run.findUniqueOrThrow({ where, omit: withoutResult });
}

/** Queues a run, unless it is stored already, as part of a larger transaction. */
export async function queueRun(
  store: Store,
  tx: Transaction,
  projectId: string,
  request: RunRequest,
  parentId?: string,
): Promise<void> {
  await insertRun(store, tx, projectId, request, await fingerprintOf(tx, projectId, request), parentId);
}

/** Tries a failed or cancelled run again, or asks an old one's question of today's inputs. */
export async function rerun(store: Store, run: RunRow): Promise<RunRow> {
  const kind = kindOf(run);
  if (kind.inputs) return requestRun(store, run.projectId, kind, run.parameters, { again: true });
  await store.db.$transaction((tx) => restart(store, tx, run));
  store.queue.wake();
  return store.db.run.findUniqueOrThrow({ where: { id: run.id }, omit: withoutResult });
}

export async function isOutOfDate(db: Transaction, run: RunRow): Promise<boolean> {
  const kind = kindOf(run);
  if (!kind.inputs) return false;
  try {
    return run.key !== (await fingerprintOf(db, run.projectId, { kind, parameters: run.parameters })).key;
  } catch (error) {
    // An input has been deleted.
    if (problemOf(error)) return true;
    throw error;
  }
}

/** Null until the run has succeeded, and for a run of another kind. */
export async function resultOf<Result>(
  db: Transaction,
  kind: RunKind<never, Result>,
  run: RunRow,
): Promise<Result | null> {
  if (run.status !== 'SUCCEEDED' || run.kind !== kind.name) return null;
  const row = await db.run.findUnique({ where: { id: run.id }, select: { result: true } });
  return (row?.result ?? null) as Result | null;
}

function kindOf(run: RunRow): RunKind {
  const kind = Object.values<RunKind>(runKinds).find(({ name }) => name === run.kind);
  if (!kind) throw new Error(`The kind of run "${run.kind}" is not exported from run-kinds.`);
  return kind;
}

async function fingerprintOf(
  db: Transaction,
  projectId: string,
  { kind, parameters }: RunRequest,
): Promise<Fingerprint> {
  if (!kind.inputs) return { key: randomUUID(), inputs: {} };
  const inputs = await kind.inputs(parameters, db, projectId);
  return { key: hashOf([kind.name, kind.methodVersion, parameters, inputs]), inputs };
}

async function insertRun(
  store: Store,
  tx: Transaction,
  projectId: string,
  { kind, parameters }: RunRequest,
  fingerprint: Fingerprint,
  parentId: string | null = null,
): Promise<void> {
  const run = {
    ...fingerprint,
    id: randomUUID(),
    projectId,
    parentId,
    kind: kind.name,
    methodVersion: kind.methodVersion,
    title: await kind.title(parameters, tx, projectId),
    parameters: parameters as Prisma.InputJsonValue,
    heartbeatAt: new Date(),
  };
  const { count } = await tx.run.createMany({ data: [run], skipDuplicates: true });
  if (count > 0) await store.queue.send(tx, run);
}

async function restart(store: Store, tx: Transaction, run: RunRow): Promise<void> {
  const restarted = await requeueRun(
    store,
    tx,
    run,
    { status: { in: ['FAILED', 'CANCELLED'] } },
    { setbacks: 0 },
  );
  if (restarted) await tx.run.deleteMany({ where: { parentId: run.id } });
}
