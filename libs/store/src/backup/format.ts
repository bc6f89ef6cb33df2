// A backup is a zip of tables/NAME.jsonl (each line an array of rows), files/ID, and the manifest.
import type pg from 'pg';

export const BACKUP_FORMAT = 1;
export const MANIFEST = 'manifest.json';

export interface Manifest {
  format: number;
  createdAt: string;
  /** The names of the migrations that the tables' columns follow. */
  migrations: string[];
  /** The SHA-256 of each other entry. */
  entries: Record<string, string>;
  /** Files that the store had lost, and which the backup therefore lacks. */
  missingFiles: string[];
}

export async function tableNames(client: pg.ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ tablename: string }>(
    `SELECT tablename FROM pg_tables WHERE schemaname = current_schema() AND tablename <> '_prisma_migrations'`,
  );
  return rows.map(({ tablename }) => tablename).sort();
}
