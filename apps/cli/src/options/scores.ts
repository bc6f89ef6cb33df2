import type { InputFile } from '@likeness/formats/data';
import type { ScoreOptions } from '@likeness/formats/options';
import { scoreRoles, type ScoreFiles, type ScoreRole } from '@likeness/formats/scores';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseList, parseChoice, splitAtEquals, type Choice } from './parsers';

export type ScoreFlags = Partial<Record<Exclude<ScoreRole, 'scores'>, string>> & {
  distance?: boolean;
  similarity?: boolean;
  score?: string[];
  truth?: { column: string; value?: string };
  failureCode?: string[];
  metric?: ScoreOptions['metric'];
  name?: string;
  rows?: Choice[];
  options?: string;
};

function parseTruth(text: string): ScoreFlags['truth'] {
  const [column, value] = splitAtEquals(text);
  if (!column || value === '') throw new InvalidArgumentError('Write it as COLUMN=VALUE.');
  return { column, value };
}

/** The options of every command that reads scores. */
export function addScoreOptions(command: Command): Command {
  return command
    .optionsGroup('Reading the scores:')
    .option('--non-matches <file>', 'the non-match scores, where the first file holds the match scores')
    .option('--probes <file>', "the photos of a matrix's rows: a sigset or a table")
    .option('--targets <file>', "the photos of a matrix's columns")
    .option('--mask <file>', 'which cells of a matrix are matches, non-matches or left out')
    .option('--pairs <file>', "the pairs that the scores belong to: a table, or LFW's pairs.txt")
    .option('--photos <file>', 'the photos, where the first file holds their embeddings')
    .addOption(new Option('--metric <name>', 'how to compare embeddings').choices(['cosine', 'euclidean']))
    .addOption(new Option('--distance', 'a lower score means more alike').conflicts('similarity'))
    .option('--similarity', 'a higher score means more alike')
    .option('--score <column,…>', 'the columns that hold scores', parseList)
    .option('--truth <column=value>', 'what marks a match pair', parseTruth)
    .option('--failure-code <code,…>', 'numbers or words that mark a failed comparison', parseList)
    .option('--rows <column=value,…>', 'read only these rows of a table', parseChoice)
    .option('--name <name>', "the algorithm's name")
    .option('--options <file>', 'a JSON file of reading options, such as columns with other names')
    .optionsGroup('Options:');
}

function inputFile(path: string): InputFile {
  return { path, name: path };
}

export function scoreFilesOf(path: string, flags: ScoreFlags): ScoreFiles {
  const files: ScoreFiles = { scores: inputFile(path) };
  for (const role of scoreRoles) if (role !== 'scores' && flags[role]) files[role] = inputFile(flags[role]);
  return files;
}

/** Every file that reading the scores opens. */
export function scorePathsOf(path: string | undefined, flags: ScoreFlags): (string | undefined)[] {
  return [...scoreRoles.map((role) => (role === 'scores' ? path : flags[role])), flags.options];
}

/** What is given on the command line overrides the options file. */
export async function scoreOptionsOf(flags: ScoreFlags): Promise<ScoreOptions> {
  const given: ScoreOptions = {
    direction: flags.distance ? 'distance' : flags.similarity ? 'similarity' : undefined,
    name: flags.name,
    scoreColumns: flags.score,
    truth: flags.truth,
    failureCodes: flags.failureCode?.map((code) => (Number.isFinite(Number(code)) ? Number(code) : code)),
    metric: flags.metric,
    rows: flags.rows?.map(({ name, values }) => ({ column: name, is: values })),
  };
  const saved = flags.options
    ? await (await import('@likeness/formats/options')).readScoreOptionsFile(inputFile(flags.options))
    : {};
  return {
    ...saved,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
}
