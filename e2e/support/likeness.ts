import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const likenessPath = resolve(import.meta.dirname, '../../dist/likeness.js');

/** Real data with known results, which the project may not ship. Tests of it are skipped without it. */
export const referenceData = process.env.LIKENESS_REFERENCE_DATA;

/** Runs the built command to its end. */
export function likeness(args: string[], env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [likenessPath, ...args], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

export function likenessJson(args: string[], env = {}) {
  const { status, stdout, stderr } = likeness([...args, '--json'], env);
  if (status !== 0) throw new Error(`likeness ${args.join(' ')} failed: ${stderr}`);
  return JSON.parse(stdout);
}

let scratchRoot: string | undefined;

export function scratchFolder() {
  if (!scratchRoot) {
    const root = (scratchRoot = mkdtempSync(join(tmpdir(), 'likeness-')));
    process.once('exit', () => rmSync(root, { recursive: true, force: true }));
  }
  return mkdtempSync(join(scratchRoot, 'test-'));
}
