import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { InputFile } from '../data';
import { isClutter } from './file-names';

/** Every file below a folder, named by its path from there. Links are followed, except in circles. */
export function listFolder(folder: string, prefix = '', above: string[] = []): InputFile[] {
  const real = realpathSync(folder);
  if (above.includes(real)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (isClutter(entry.name)) return [];
    const [path, name] = [join(folder, entry.name), posix.join(prefix, entry.name)];
    const target = entry.isSymbolicLink() ? statSync(path, { throwIfNoEntry: false }) : entry;
    if (target?.isDirectory()) return listFolder(path, name, [...above, real]);
    return !target || target.isFile() ? [{ path, name }] : [];
  });
}
