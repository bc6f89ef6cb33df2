import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { InputFile, RatingScale } from '@likeness/formats/data';
import { FormatError } from '@likeness/formats/errors';
import type { TrialMapping } from '@likeness/formats/options';
import { DataError } from '@likeness/stats/errors';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseNumber } from './number-options';

export interface TrialCommandOptions extends Partial<RatingScale> {
  preset?: TrialMapping['preset'];
  mapping?: string;
  keys?: Record<string, number>;
}

function parseKeys(text: string): Record<string, number> {
  return Object.fromEntries(
    text.split(',').map((entry) => {
      const [, key, rating] = /^(.+)=(.+)$/.exec(entry.trim()) ?? [];
      if (key === undefined) throw new InvalidArgumentError('Give each key and its rating, as in z=1,m=0.');
      return [key.trim(), parseNumber(rating)];
    }),
  );
}

export function addTrialOptions(command: Command): Command {
  return command
    .option('--sure-same <n>', 'the rating that means "sure they are the same person"', parseNumber)
    .option('--sure-different <n>', 'the rating that means "sure they are different people"', parseNumber)
    .addOption(
      new Option(
        '--preset <name>',
        'the program that wrote the trials (default: told from the header)',
      ).choices(['plain', 'psychopy', 'jspsych']),
    )
    .option('--keys <key=n,…>', 'the rating that each response key stands for, as in z=1,m=0', parseKeys)
    .option('--mapping <file>', 'a JSON file that says which columns of the trials mean what');
}

/** The mapping file, overridden by what the command line says. */
export async function trialMappingOf(
  options: TrialCommandOptions,
): Promise<TrialMapping & { scale: RatingScale }> {
  const { mapping: path, preset, keys } = options;
  const mapping: TrialMapping = path
    ? await (await import('@likeness/formats/options')).readTrialMappingFile({ path, name: path })
    : {};
  const { sureSame = mapping.scale?.sureSame, sureDifferent = mapping.scale?.sureDifferent } = options;
  if (sureSame === undefined || sureDifferent === undefined) {
    throw new DataError(
      'The rating scale is not declared.',
      "Give both its ends, as in --sure-same 1 --sure-different 5 for O'Toole's scale.",
    );
  }
  return {
    ...mapping,
    ...(preset && { preset }),
    ...(keys && { ratingValues: keys }),
    scale: { sureSame, sureDifferent },
  };
}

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
