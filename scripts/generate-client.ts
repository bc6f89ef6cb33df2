import { execSync } from 'node:child_process';

// Prisma would download its schema engine, which `generate` never runs; any executable satisfies it.
execSync('prisma generate --schema prisma --no-hints', {
  stdio: 'inherit',
  env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
});
