import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type pg from 'pg';
import { StoreError } from '../errors';

interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

// Prisma's own table and lock, so that its tools agree with us.
const PRISMA_LOCK = 72707369;
const historyTable = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

/** Applies, in the caller's transaction, those of `wanted` that the database lacks. Gives all that it now has. */
export async function applyMigrations(client: pg.ClientBase, wanted = migrationNames()): Promise<string[]> {
  const migrations = committedMigrations();
  await client.query(`SELECT pg_advisory_xact_lock(${PRISMA_LOCK}); ${historyTable}`);
  const { rows: applied } = await client.query<Omit<Migration, 'sql'>>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations',
  );
  const unknown = applied.find((row) => !migrations.some(({ checksum }) => checksum === row.checksum));
  if (unknown) {
    throw new StoreError(
      `This database was written by a newer release of Likeness (it has the migration ${unknown.name}).`,
      'Upgrade Likeness. Nothing in the database was changed.',
    );
  }
  const lacking = migrations.filter(
    ({ name }) => wanted.includes(name) && !applied.some((row) => row.name === name),
  );
  for (const { name, sql, checksum } of lacking) {
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
  return [...applied, ...lacking].map(({ name }) => name);
}

export function migrationNames(): string[] {
  return committedMigrations().map(({ name }) => name);
}

function committedMigrations(): Migration[] {
  const folder = join(createRequire(import.meta.url).resolve('#package'), '../prisma/migrations');
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => {
      const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}
