import type { RatingScale } from '@likeness/formats/data';
import type { TrialMapping } from '@likeness/formats/options';
import { DataError } from '@likeness/stats/errors';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseNumber } from './parsers';

export interface TrialFlags extends Partial<RatingScale> {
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
export async function trialMappingOf(flags: TrialFlags): Promise<TrialMapping & { scale: RatingScale }> {
  const { mapping: path, preset, keys } = flags;
  const mapping: TrialMapping = path
    ? await (await import('@likeness/formats/options')).readTrialMappingFile({ path, name: path })
    : {};
  const { sureSame = mapping.scale?.sureSame, sureDifferent = mapping.scale?.sureDifferent } = flags;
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
