import type { PGlite } from '@electric-sql/pglite';

/** PGlite has no autovacuum. Without this, tables only grow, and plans assume that they are empty. */
export async function vacuumChangedTables(database: PGlite): Promise<void> {
  const { rows } = await database.query<{ command: string }>(
    `SELECT format('%s %s', CASE WHEN n_dead_tup > 500 + n_live_tup / 5 THEN 'VACUUM ANALYZE' ELSE 'ANALYZE' END,
                   relid::regclass) AS command
     FROM pg_stat_user_tables
     WHERE n_dead_tup > 500 + n_live_tup / 5 OR n_mod_since_analyze > 500 + n_live_tup / 2`,
  );
  for (const { command } of rows) await database.exec(command);
}
