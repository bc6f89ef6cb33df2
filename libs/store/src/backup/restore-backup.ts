import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import pg from 'pg';
import { applyMigrations, inTransaction } from '../database';
import { StoreError } from '../errors';
import { withScratchFolder } from '../files';
import type { Store } from '../open';
import { tableNames } from './format';
import { linesOf } from './lines';
import type { Backup } from './open-backup';

/** Fills an empty store in one transaction: the backup's own schema, its rows, then any later migrations. */
export function restoreBackup(store: Store, backup: Backup): Promise<void> {
  return inTransaction(store.pool, async (client) => {
    const applied = await applyMigrations(client, backup.manifest.migrations);
    const tables = await tableNames(client);
    if (applied.length > backup.manifest.migrations.length || (await holdsRows(client, tables))) {
      throw new StoreError(
        'This store is already in use, and was left as it is.',
        'Restore into a new folder with --data, or into a new database with DATABASE_URL.',
      );
    }
    await withoutForeignKeys(client, async () => {
      for (const table of tables) await loadTable(client, backup, table);
    });
    await advanceSequences(client);
    await applyMigrations(client);
    await client.query('ANALYZE');
    await putFiles(store, backup);
  });
}

async function holdsRows(client: pg.ClientBase, tables: string[]): Promise<boolean> {
  const tests = tables.map((table) => `EXISTS (SELECT FROM ${pg.escapeIdentifier(table)})`);
  return (await client.query<{ any: boolean }>(`SELECT ${tests.join(' OR ')} AS any`)).rows[0].any;
}

/** As pg_restore does: the tables can then load in any order, and adding the keys back checks them all. */
async function withoutForeignKeys(client: pg.ClientBase, load: () => Promise<void>): Promise<void> {
  const { rows: keys } = await client.query<{ drop: string; add: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
            format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace`,
  );
  for (const { drop } of keys) await client.query(drop);
  await load();
  for (const { add } of keys) await client.query(add);
}

async function loadTable(client: pg.ClientBase, backup: Backup, table: string): Promise<void> {
  const name = pg.escapeIdentifier(table);
  for await (const batch of linesOf(await backup.read(`tables/${table}.jsonl`))) {
    await client.query(`INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, $1)`, [
      batch,
    ]);
  }
}

async function advanceSequences(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ command: string }>(
    `SELECT format('SELECT setval(%L, max(%I)) FROM %I', sequence, column_name, table_name) AS command
     FROM information_schema.columns,
          pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) sequence
     WHERE table_schema = current_schema() AND column_default LIKE 'nextval%'`,
  );
  for (const { command } of rows) await client.query(command);
}

function putFiles(store: Store, { manifest, read }: Backup): Promise<void> {
  const ids = Object.keys(manifest.entries)
    .filter((entry) => entry.startsWith('files/'))
    .map((entry) => entry.slice('files/'.length))
    .filter((id) => !manifest.missingFiles.includes(id));
  return withScratchFolder(store, async (folder) => {
    const path = join(folder, 'file');
    for (const id of ids) {
      await pipeline(await read(`files/${id}`), createWriteStream(path, { mode: 0o600 }));
      await store.files.put(id, path);
    }
  });
}
