import { join } from 'node:path';
import type pg from 'pg';
import { connect, migrate, type Database } from '../database';
import { StoreError } from '../errors';
import { diskStore, type FileStore } from '../files';
import { RunQueue } from '../runs/run-queue';

/** Plain data, so that a thread can open the same store. */
export interface StoreLocation {
  databaseUrl: string;
  dataFolder: string;
}

export interface Store {
  location: StoreLocation;
  db: Database;
  pool: pg.Pool;
  files: FileStore;
  queue: RunQueue;
  close(): Promise<void>;
}

export function openStore(location: StoreLocation): Store {
  const { db, pool } = connect(location.databaseUrl);
  const queue = new RunQueue(pool);
  return {
    location,
    db,
    pool,
    queue,
    files: diskStore(join(location.dataFolder, 'files')),
    async close() {
      await queue.stop();
      await db.$disconnect();
      await pool.end();
    },
  };
}

/** Done once by each process as it starts. */
export async function prepareStore({ pool, queue }: Store): Promise<void> {
  await pool.query('SELECT 1').catch((error: NodeJS.ErrnoException) => {
    throw new StoreError(
      `The database cannot be reached: ${error.message || error.code}.`,
      'Check that it is running, and that DATABASE_URL is right.',
    );
  });
  await migrate(pool);
  await queue.start();
}
