import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** It is removed when the command ends. */
export function scratchFolder(): string {
  const folder = mkdtempDisposableSync(join(tmpdir(), 'likeness-'));
  process.once('exit', () => folder.remove());
  return folder.path;
}
