import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { Prisma } from '../database';
import { collectGarbage, sweepScratch } from '../files';
import type { Store } from '../open';
import { erasureRun } from '../run-kinds';

const POLL_MS = 200;

/** Clears the disk of what an erasure left: unfinished imports, files that nothing uses, and deleted rows. */
export async function purge(store: Store, projectId: string): Promise<void> {
  const { db } = store;
  const began = new Date();
  const select = { id: true };
  const unfinished = [
    await db.participant.findMany({ where: { experimentId: null }, select }),
    await db.scoreSet.findMany({ where: { projectId: null }, select }),
    await db.pairSet.findMany({ where: { projectId: null }, select }),
  ].flat();
  // Such rows do not say whose they are, so any run on the server may yet claim them.
  await runsInHandEnded(store, unfinished.length > 0 ? {} : { projectId });
  const id = { in: unfinished.map((row) => row.id) };
  await db.participant.deleteMany({ where: { id, experimentId: null } });
  await db.scoreSet.deleteMany({ where: { id, projectId: null } });
  await db.pairSet.deleteMany({ where: { id, projectId: null } });
  await collectGarbage(store, { projectId, claimedBefore: began });
  await sweepScratch(store);
  const client = await store.pool.connect();
  // Closing the connection gives up its lock.
  await rewriteTables(client).finally(() => client.release(true));
}

async function runsInHandEnded({ db }: Store, where: Prisma.RunWhereInput): Promise<void> {
  const inHand = { ...where, status: 'RUNNING', heartbeatAt: { not: null } } as const;
  const purging = { kind: erasureRun.name, parameters: { equals: {} } };
  const runs = await db.run.findMany({
    where: { ...inHand, NOT: purging },
    select: { id: true, attempt: true },
  });
  while ((await db.run.count({ where: { ...inHand, OR: runs } })) > 0) await sleep(POLL_MS);
}

/** Postgres keeps a deleted row's bytes in its table, its planner's statistics and its write-ahead log. */
async function rewriteTables(client: pg.ClientBase): Promise<void> {
  await client.query(`SELECT pg_advisory_lock(hashtext('rewrite tables'))`);
  const tables = Object.values(Prisma.ModelName).map((model) => `"${model}"`);
  const { rows } = await client.query<{ is_superuser: string }>('SHOW is_superuser');
  const isSuperuser = rows[0].is_superuser === 'on';
  // ANALYZE leaves alone the statistics of a table that is now empty.
  if (isSuperuser)
    await client.query('DELETE FROM pg_statistic WHERE starelid = ANY($1::regclass[])', [tables]);
  // One at a time, so that others get their turn.
  for (const table of tables) await client.query(`VACUUM (FULL, ANALYZE) ${table}`);
  if (!isSuperuser) return;
  for (const command of ['VACUUM FULL pg_statistic', 'SELECT pg_switch_wal()', 'CHECKPOINT'])
    await client.query(command);
}
