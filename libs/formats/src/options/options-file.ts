import type * as z from 'zod';
import type { InputFile } from '../data';
import { FormatError } from '../errors';
import { readJson } from '../tables/text';
import { type ScoreOptions, scoreOptionsSchema } from './score-options';
import { type TrialMapping, trialMappingSchema } from './trial-mapping';

async function readChecked<T>(file: InputFile, schema: z.ZodType<T>, manual: string): Promise<T> {
  const parsed = schema.safeParse(await readJson(file));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(
    ({ path, message }) => `${path.join('.') || 'top level'}: ${message}`,
  );
  throw new FormatError({ file: file.name }, faults.join('; '), `Correct it; ${manual} lists the fields.`);
}

export function readScoreOptionsFile(file: InputFile): Promise<ScoreOptions> {
  return readChecked(file, scoreOptionsSchema, 'docs/formats/scores.md');
}

export function readTrialMappingFile(file: InputFile): Promise<TrialMapping> {
  return readChecked(file, trialMappingSchema, 'docs/formats/trials.md');
}
