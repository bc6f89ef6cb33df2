import { once } from 'node:events';
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  statfsSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { StoreError } from '../errors';
import { tryLock } from 'fs-native-extensions';

const WAL_FILE_BYTES = 2 ** 24;

export interface EmbeddedDatabase {
  url: string;
  stop(): Promise<void>;
}

export interface EmbeddedThreadData {
  databaseFolder: string;
  socketPath: string;
}

/** Runs PGlite in a thread, behind a Unix socket that only this user can reach. */
export async function startEmbeddedDatabase(dataFolder: string): Promise<EmbeddedDatabase> {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  const lock = openSync(join(dataFolder, 'lock'), 'a');
  if (!tryLock(lock)) {
    closeSync(lock);
    throw new StoreError(
      `The data folder ${dataFolder} is in use by another Likeness.`,
      'Stop that one, or choose another folder with --data.',
    );
  }
  // Not in the data folder, since the path of a socket may be only about 100 characters long.
  const socketFolder = mkdtempSync(join(tmpdir(), 'likeness-database-'));
  const workerData: EmbeddedThreadData = {
    databaseFolder: join(dataFolder, 'database'),
    socketPath: join(socketFolder, '.s.PGSQL.5432'),
  };
  const script = new URL(import.meta.resolve('#dist/threads/embedded-database.js'));
  const thread = new Worker(script, { workerData });
  const fail = (error: unknown): never => {
    rmSync(socketFolder, { recursive: true, force: true });
    throw isNearlyFull(dataFolder) ? diskFull(dataFolder) : error;
  };
  await once(thread, 'message').catch(fail);
  // Postgres cannot go on without its write-ahead log, so this ends the process.
  thread.on('error', fail);
  const url = `postgresql://postgres@localhost:5432/postgres?sslmode=disable&host=${encodeURIComponent(socketFolder)}`;
  writeFileSync(join(dataFolder, 'socket'), url);
  return {
    url,
    async stop() {
      thread.postMessage('stop');
      await once(thread, 'message');
      await thread.terminate();
      rmSync(join(dataFolder, 'socket'), { force: true });
      rmSync(socketFolder, { recursive: true, force: true });
      closeSync(lock);
    },
  };
}

/** PGlite does not say why it failed. */
function isNearlyFull(folder: string): boolean {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize < WAL_FILE_BYTES;
}

function diskFull(folder: string): StoreError {
  return new StoreError(
    `The disk that holds ${folder} is full.`,
    'Free some space on it, and start Likeness again. Nothing that was saved is lost.',
  );
}

/** The address of the embedded database that another process is serving from this folder. */
export function runningEmbeddedUrl(dataFolder: string): string {
  try {
    return readFileSync(join(dataFolder, 'socket'), 'utf8');
  } catch {
    throw new StoreError(
      `No Likeness is serving the data folder ${dataFolder}.`,
      'Start `likeness serve` first, name its folder with --data, or set DATABASE_URL.',
    );
  }
}
