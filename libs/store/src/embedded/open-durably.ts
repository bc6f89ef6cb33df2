import { existsSync, fsyncSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';

interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd?: number }) => number };
}

// A recycled log file would keep the rows that an erasure removed.
const settings = [
  'wal_sync_method=fsync',
  'wal_recycle=off',
  'work_mem=32MB',
  'max_wal_size=256MB',
  'timezone=UTC',
];

/** PGlite never flushes by default, so a power cut would lose commits. This makes it flush each one. */
export async function openDurably(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) await initialise(folder);
  const database = await PGlite.create(folder, {
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...settings.flatMap((setting) => ['-c', setting]),
    ],
  });
  (database.Module as unknown as { NODEFS: NodeFileSystem }).NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
  return database;
}

/** Under another name at first, so that a first start that is interrupted leaves no half-made database. */
async function initialise(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  // PGlite makes its files open to all, and the data folder may have been made by someone else.
  mkdirSync(unfinished, { mode: 0o700 });
  await (await PGlite.create(unfinished)).close();
  renameSync(unfinished, folder);
}
