import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { InputFile } from '@likeness/formats/data';
import { FormatError } from '@likeness/formats/errors';

/** Hidden files and Office's lock files are no tables. */
const TABLE = /^(?!\.|~\$).*\.(csv|tsv|json|xlsx)(\.gz)?$/i;

/** The files named, and the tables directly inside the folders named, other than the files in `except`. */
export function trialFiles(paths: string[], except: (string | undefined)[] = []): InputFile[] {
  const others = except.flatMap((path) => (path ? resolve(path) : []));
  const names = paths.flatMap((path) => {
    if (!statSync(path).isDirectory()) return path;
    const tables = readdirSync(path)
      .filter((name) => TABLE.test(name) && !others.includes(resolve(path, name)))
      .sort();
    if (tables.length > 0) return tables.map((name) => join(path, name));
    throw new FormatError(
      { file: path },
      'this folder has no CSV, TSV, JSON or xlsx file.',
      'Name the files themselves.',
    );
  });
  return [...new Map(names.map((name) => [resolve(name), { path: name, name }])).values()];
}
