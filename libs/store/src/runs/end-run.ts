import { randomUUID } from 'node:crypto';
import type { Prisma, RunStatus, Transaction } from '../database';
import type { Problem } from '../errors';
import { saveFile } from '../files';
import type { Store } from '../open';
import { queueRun, type RunRow } from './request-run';
import type { RunRequest } from './run-kind';

export interface RunOutcome<Result = unknown> {
  /** A function where only making the run's changes can tell the result. It is then the run's `commit` too. */
  result: Result | ((tx: Transaction) => Promise<Result>);
  /** Images and the like, by file name. */
  files?: Map<string, Uint8Array>;
  /** Work for any worker to share. This run ends when they all have. */
  parts?: RunRequest[];
  /** The run's changes to the project. They are committed with its result, once only. Keep it short. */
  commit?: (tx: Transaction) => Promise<unknown>;
}

const active = { in: ['QUEUED', 'RUNNING'] satisfies RunStatus[] };

function ended(status: RunStatus): Prisma.RunUpdateManyMutationInput {
  return {
    status,
    heartbeatAt: null,
    finishedAt: new Date(),
    ...(status === 'SUCCEEDED' && { progress: 1 }),
  };
}

function thisAttempt({ id, attempt }: RunRow): Prisma.RunWhereInput {
  return { id, attempt, status: active, heartbeatAt: { not: null } };
}

/** A run that may have read other inputs than its key says must never be reused. */
function keyAfter(inputsChanged: boolean): { key?: string } {
  return inputsChanged ? { key: randomUUID() } : {};
}

/** Saves an outcome, unless the run was cancelled or given to another worker meanwhile. */
export async function finishRun(
  store: Store,
  run: RunRow,
  { result, files, parts = [], commit }: RunOutcome,
  { inputsChanged }: { inputsChanged: boolean },
): Promise<void> {
  const runFiles: Prisma.RunFileCreateManyInput[] = [];
  for (const [name, bytes] of files ?? []) {
    runFiles.push({ runId: run.id, name, fileId: (await saveFile(store, run.projectId, bytes)).id });
  }
  await store.db.$transaction(async (tx) => {
    await lockParent(tx, run);
    const { count } = await tx.run.updateMany({
      where: thisAttempt(run),
      data: {
        ...(parts.length > 0 ? { heartbeatAt: null, progress: 0 } : ended('SUCCEEDED')),
        ...(typeof result !== 'function' && { result: result as Prisma.InputJsonValue }),
        ...keyAfter(inputsChanged),
      },
    });
    if (count === 0) return;
    await tx.runFile.deleteMany({ where: { runId: run.id } });
    await tx.runFile.createMany({ data: runFiles });
    await commit?.(tx);
    if (typeof result === 'function')
      await tx.run.updateMany({ where: { id: run.id }, data: { result: await result(tx) } });
    for (const part of parts) await queueRun(store, tx, run.projectId, part, run.id);
    await settle(tx, parts.length > 0 ? run.id : run.parentId);
  });
}

export async function failRun(
  { db }: Store,
  run: RunRow,
  { message, remedy }: Problem,
  { inputsChanged = false } = {},
): Promise<void> {
  await db.$transaction(async (tx) => {
    await lockParent(tx, run);
    const data = {
      ...ended('FAILED'),
      ...keyAfter(inputsChanged),
      failureMessage: message,
      failureRemedy: remedy,
    };
    await tx.run.updateMany({ where: thisAttempt(run), data });
    await settle(tx, run.parentId);
  });
}

/** Its worker notices at the next heartbeat, and stops. */
export async function cancelRun({ db }: Store, id: string): Promise<void> {
  await db.$transaction(async (tx) => {
    await tx.run.updateMany({ where: { id, status: active }, data: ended('CANCELLED') });
    await tx.run.updateMany({ where: { parentId: id, status: active }, data: ended('CANCELLED') });
  });
}

/** Or else the last two parts, ending together, could each see the other as unfinished. */
async function lockParent(tx: Transaction, { parentId }: RunRow): Promise<void> {
  if (parentId) await tx.$executeRaw`SELECT FROM "Run" WHERE id = ${parentId} FOR NO KEY UPDATE`;
}

/** Brings a run that waits for its parts up to date with them. */
async function settle(tx: Transaction, parentId: string | null): Promise<void> {
  if (!parentId) return;
  const where = { id: parentId, status: active };
  const unfinished = await tx.run.count({ where: { parentId, status: active } });
  if (unfinished > 0) {
    const progress = 1 - unfinished / (await tx.run.count({ where: { parentId } }));
    await tx.run.updateMany({ where, data: { progress } });
    return;
  }
  const failure = await tx.run.findFirst({
    where: { parentId, status: 'FAILED' },
    select: { failureMessage: true, failureRemedy: true },
  });
  await tx.run.updateMany({ where, data: { ...ended(failure ? 'FAILED' : 'SUCCEEDED'), ...failure } });
}
