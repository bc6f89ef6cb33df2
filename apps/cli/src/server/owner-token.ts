import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** From LIKENESS_TOKEN, or as an earlier `serve` saved it in the data folder. */
export function knownOwnerToken(dataFolder: string): string | null {
  const path = join(dataFolder, 'token');
  return process.env.LIKENESS_TOKEN || (existsSync(path) && readFileSync(path, 'utf8').trim()) || null;
}

/** Saved, so that the link and the browser's sign-in outlast a restart. */
export function createOwnerToken(dataFolder: string): string {
  const token = randomBytes(24).toString('base64url');
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  writeFileSync(join(dataFolder, 'token'), token, { mode: 0o600 });
  return token;
}
