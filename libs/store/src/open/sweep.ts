import { collectGarbage, sweepScratch } from '../files';
import type { Store } from './open-store';

const HOUR_MS = 3_600_000;

/** Clears away what imports and runs began and never finished, and files that nothing uses any more. */
export async function sweep(store: Store): Promise<void> {
  const { db } = store;
  const hoursAgo = (hours: number): Date => new Date(Date.now() - hours * HOUR_MS);
  await db.upload.deleteMany({ where: { createdAt: { lt: hoursAgo(24) } } });
  await sweepScratch(store);

  // Whatever is older than every run in progress belongs to none of them.
  const { _min: oldest } = await db.run.aggregate({
    where: { status: 'RUNNING', heartbeatAt: { not: null } },
    _min: { startedAt: true },
  });
  const before = new Date(Math.min(oldest.startedAt?.getTime() ?? Infinity, Date.now()) - HOUR_MS / 12);
  const createdAt = { lt: before };
  await db.participant.deleteMany({ where: { experimentId: null, createdAt } });
  await db.scoreSet.deleteMany({ where: { projectId: null, createdAt } });
  await db.pairSet.deleteMany({ where: { projectId: null, createdAt } });
  await collectGarbage(store, { claimedBefore: before });
}
