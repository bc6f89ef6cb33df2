import { MATCHERS } from '@likeness/faces/matchers';
import { DataError } from '@likeness/stats/errors';
import { type Command, Option } from 'commander';
import type * as z from 'zod';
import { wholeNumberFrom } from '../options/parsers';

export function addMatcherOptions(command: Command, usual: string): Command {
  return command
    .addOption(new Option('--matcher <name>', `what compares faces (default: ${usual})`).choices(MATCHERS))
    .option('--components <n>', 'principal components of the PCA matchers (default: 40)', wholeNumberFrom(1));
}

/** Checks options against a study's schema before any photo is read, and names the option at fault. */
export function parseParameters<Schema extends z.ZodType>(schema: Schema, options: object): z.output<Schema> {
  const parsed = schema.safeParse(options);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const flag = String(path[0]).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  throw new DataError(`--${flag}: ${message}.`, 'Add --help to see the options.');
}
