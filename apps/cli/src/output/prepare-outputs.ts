import { mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { FormatError } from '@likeness/formats/errors';

/** Equal for two paths to one file, through links and in any letter case that the disk ignores. */
function fileKey(path: string): string {
  const found = statSync(path, { bigint: true, throwIfNoEntry: false });
  return found ? `${found.dev}:${found.ino}` : resolve(path);
}

/** Before any long work: makes each output's folder, and refuses to write over an input or another output. */
export function prepareOutputs(
  outputs: Record<string, string | undefined>,
  inputs: (string | undefined)[] = [],
): void {
  const uses = new Map(inputs.flatMap((path) => (path ? [[fileKey(path), 'one of the input files']] : [])));
  for (const [option, path] of Object.entries(outputs)) {
    if (path === undefined) continue;
    const use = uses.get(fileKey(path));
    if (use) throw new FormatError({ file: path }, `it is ${use}`, `Give --${option} another name.`);
    uses.set(fileKey(path), `already the file of --${option}`);
    mkdirSync(dirname(path), { recursive: true });
  }
}
