import { readFileSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import pg from 'pg';
import { eventually } from './api';

/** One query of a running server's database, embedded or not. */
export async function sql({ databaseUrl, dataFolder }, text, values?) {
  const client = new pg.Client(databaseUrl || readFileSync(join(dataFolder, 'socket'), 'utf8'));
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** Every row of every table, the queue's included, as "TABLE JSON". */
export async function allRows(server): Promise<string[]> {
  const [{ query }] = await sql(
    server,
    `SELECT string_agg(format('SELECT %L || row_to_json(t) AS row FROM %I.%I t', tablename || ' ', schemaname, tablename), ' UNION ALL ') AS query
     FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`,
  );
  return (await sql(server, query)).map(({ row }) => row);
}

/** The files under a folder that hold any of these texts or bytes. It starts again if one goes meanwhile. */
export function filesHolding(folder, traces: (string | Buffer)[]): Promise<string[]> {
  async function search() {
    const found: string[] = [];
    for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      const bytes = entry.isFile() && (await readFile(path));
      if (bytes && traces.some((trace) => bytes.includes(trace))) found.push(relative(folder, path));
    }
    return found;
  }
  return eventually(() =>
    search().catch((error) => (error.code === 'ENOENT' ? null : Promise.reject(error))),
  );
}
