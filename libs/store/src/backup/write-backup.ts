import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import pg from 'pg';
import { ZipFile } from 'yazl';
import { inTransaction } from '../database';
import { MissingFile, REFERENCED_FILES, withScratchFolder } from '../files';
import type { Store } from '../open';
import { BACKUP_FORMAT, MANIFEST, tableNames, type Manifest } from './format';

const BATCH_BYTES = 2 ** 22;

interface Snapshot {
  tables: string[];
  migrations: string[];
  fileIds: string[];
}

/** The rows are those of one moment. They go to disk first, so that a slow client holds no transaction open. */
export function writeBackup(store: Store, output: Writable): Promise<void> {
  return withScratchFolder(store, async (folder) => {
    const createdAt = new Date().toISOString();
    const { tables, migrations, fileIds } = await inTransaction(store.pool, (client) =>
      takeSnapshot(client, folder),
    );
    const manifest: Manifest = {
      format: BACKUP_FORMAT,
      createdAt,
      migrations,
      entries: {},
      missingFiles: [],
    };
    const zip = new ZipFile();
    const zipped = zip.outputStream as Readable;

    function add(
      name: string,
      compress: boolean,
      content: () => AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
    ): void {
      async function* hashed(): AsyncIterable<Uint8Array> {
        const hash = createHash('sha256');
        for await (const chunk of content()) {
          hash.update(chunk);
          yield chunk;
        }
        manifest.entries[name] = hash.digest('hex');
      }
      zip.addReadStreamLazy(name, { compress }, (give) =>
        give(
          null,
          Readable.from(hashed()).on('error', (error) => zipped.destroy(error)),
        ),
      );
    }

    async function* storedBytes(id: string): AsyncIterable<Uint8Array> {
      try {
        yield* await store.files.read(id);
      } catch (error) {
        if (!(error instanceof MissingFile)) throw error;
        manifest.missingFiles.push(id);
      }
    }

    for (const id of fileIds) add(`files/${id}`, false, () => storedBytes(id));
    for (const table of tables)
      add(`tables/${table}.jsonl`, true, () => createReadStream(join(folder, table)));
    add(MANIFEST, true, () => [Buffer.from(JSON.stringify(manifest))]);
    zip.end();
    await pipeline(zipped, output);
  });
}

async function takeSnapshot(client: pg.ClientBase, folder: string): Promise<Snapshot> {
  await client.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
  const tables = await tableNames(client);
  for (const table of tables) {
    await pipeline(batchesOf(client, table), createWriteStream(join(folder, table), { mode: 0o600 }));
  }
  const firstColumn = async (text: string): Promise<string[]> =>
    (await client.query<[string]>({ text, rowMode: 'array' })).rows.flat();
  const [isReferenced] = await firstColumn(REFERENCED_FILES);
  return {
    tables,
    migrations: await firstColumn('SELECT migration_name FROM _prisma_migrations ORDER BY 1'),
    // The newest are the likeliest to be deleted before their turn comes.
    fileIds: await firstColumn(
      `SELECT id FROM "StoredFile" file WHERE ${isReferenced} ORDER BY "claimedAt" DESC`,
    ),
  };
}

async function* batchesOf(client: pg.ClientBase, table: string): AsyncIterable<string> {
  await client.query(
    `DECLARE dump CURSOR FOR SELECT to_json(whole_row)::text FROM ${pg.escapeIdentifier(table)} whole_row`,
  );
  for (let size = 10; ;) {
    const { rows } = await client.query<[string]>({ text: `FETCH ${size} FROM dump`, rowMode: 'array' });
    if (rows.length === 0) break;
    const line = `[${rows.join(',')}]\n`;
    yield line;
    size = Math.ceil(size * Math.min(4, BATCH_BYTES / line.length));
  }
  await client.query('CLOSE dump');
}
