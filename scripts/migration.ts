// `npm run migration -- NAME` writes the SQL for what changed in the Prisma schema since the last commit of a migration.
// It uses Prisma's WebAssembly engine, since `prisma migrate` would have to download a native one.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbeddedDatabase } from '@likeness/store/embedded';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import pg from 'pg';

const name = process.argv[2];
if (!/^\w+$/.test(name ?? '')) throw new Error('Name the migration: npm run migration -- add_notes');

const wasm = readFileSync('node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm');
const glue = bindings as unknown as WebAssembly.ModuleImports & {
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
  SchemaEngine: typeof SchemaEngine;
};
const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': glue });
glue.__wbg_set_wasm(instance.exports);

function schemaFiles(paths: string[], read: (path: string) => string): { path: string; content: string }[] {
  return paths.filter((path) => path.endsWith('.prisma')).map((path) => ({ path, content: read(path) }));
}

const git = (...args: string[]): string => execFileSync('git', args, { encoding: 'utf8' }).trim();
const commit = git('log', '-1', '--format=%H', '--', 'prisma/migrations');
const before = schemaFiles(git('ls-tree', '--name-only', `${commit}:prisma`).split('\n'), (path) =>
  git('show', `${commit}:prisma/${path}`),
);
const files = schemaFiles(readdirSync('prisma'), (path) => readFileSync(join('prisma', path), 'utf8'));

// The engine insists on a database, though it only asks for its version.
const folder = mkdtempSync(join(tmpdir(), 'likeness-migration-'));
const database = await startEmbeddedDatabase(folder);
const pool = new pg.Pool({ connectionString: database.url });
const engine = await glue.SchemaEngine.new(
  { datamodels: files.map(({ path, content }) => [path, content]) },
  () => {},
  bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool, { schema: 'public' })),
);
const { stdout: sql } = await engine.diff({
  from: { tag: 'schemaDatamodel', files: before },
  to: { tag: 'schemaDatamodel', files },
  script: true,
  exitCode: false,
  filters: { externalTables: [], externalEnums: [] },
});
await pool.end();
await database.stop();
rmSync(folder, { recursive: true });

if (!sql || sql.includes('This is an empty migration')) {
  console.log('The migrations already match the schema.');
} else {
  const destination = `prisma/migrations/${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`;
  mkdirSync(destination);
  writeFileSync(join(destination, 'migration.sql'), sql);
  console.log(`Wrote ${destination}/migration.sql`);
}
