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

/** Applies the migrations that the database lacks, all or none. */
export async function migrate(pool: pg.Pool): Promise<void> {
  const migrations = committedMigrations();
  const client = await pool.connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${PRISMA_LOCK}); ${historyTable}`);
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
    for (const { name, sql, checksum } of migrations) {
      if (applied.some((row) => row.name === name)) continue;
      await client.query(sql);
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), checksum, name],
      );
    }
    await client.query('COMMIT');
  } finally {
    // Closing the connection rolls back whatever was not committed.
    client.release(true);
  }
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
