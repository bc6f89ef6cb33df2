import { join } from 'node:path';
import type pg from 'pg';
import { applyMigrations, connect, inTransaction, type Database } from '../database';
import { StoreError } from '../errors';
import { LocalCopies, MissingFile, type FileStore } from '../files';
import { diskStore } from '../files/disk-store';
import type { S3Settings } from '../files/s3-settings';
import { RunQueue } from '../runs/run-queue';

/** Plain data, so that a thread can open the same store. */
export interface StoreLocation {
  databaseUrl: string;
  dataFolder: string;
  /** Without it, files are kept in the data folder. */
  s3?: S3Settings;
}

export interface Store {
  location: StoreLocation;
  db: Database;
  pool: pg.Pool;
  files: FileStore;
  queue: RunQueue;
  close(): Promise<void>;
}

export async function openStore(location: StoreLocation): Promise<Store> {
  const files = location.s3
    ? (await import('../files/s3-store')).s3Store(location.s3, new LocalCopies(location))
    : diskStore(join(location.dataFolder, 'files'));
  const { db, pool } = connect(location.databaseUrl);
  const queue = new RunQueue(pool);
  return {
    location,
    db,
    pool,
    queue,
    files,
    async close() {
      await queue.stop();
      await db.$disconnect();
      await pool.end();
    },
  };
}

export async function reachStore({ pool, files, location }: Store): Promise<void> {
  await pool.query('SELECT 1').catch((error: NodeJS.ErrnoException) => {
    throw new StoreError(
      `The database cannot be reached: ${error.message || error.code}.`,
      'Check that it is running, and that DATABASE_URL is right.',
    );
  });
  await files.read('no-such-file').catch((error: NodeJS.ErrnoException) => {
    if (error instanceof MissingFile) return;
    throw new StoreError(
      `The bucket ${location.s3?.bucket} cannot be reached: ${error.message || error.code}.`,
      'Check that it exists, and that LIKENESS_S3_URL and the access key are right.',
    );
  });
}

/** Done once by each process as it starts. */
export async function prepareStore(store: Store): Promise<void> {
  await inTransaction(store.pool, applyMigrations);
  await store.queue.start();
}

export function isReachable({ pool }: Store): Promise<boolean> {
  return pool.query('SELECT 1').then(Boolean, () => false);
}
