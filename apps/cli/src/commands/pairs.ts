import { writeFile } from 'node:fs/promises';
import {
  MOST_PER_CELL,
  selectPairs,
  type PairSelectionResult,
  type SelectionCell,
} from '@likeness/analyses/pair-selection';
import { count, counted, significant } from '@likeness/figures/numbers';
import type { AlgorithmScores, ScoreTable } from '@likeness/formats/data';
import { FormatError } from '@likeness/formats/errors';
import { chosenPairsCsv } from '@likeness/formats/scores';
import { InvalidArgumentError, type Command } from 'commander';
import { readScoreInput, aboutFile } from '../input/read-scores';
import { addFilterOptions, filterOf, type FilterFlags } from '../options/filter';
import { parseNumber, parsePlotFile, fileEndingIn, wholeNumberFrom } from '../options/parsers';
import { addScoreOptions, scorePathsOf, type ScoreFlags } from '../options/scores';
import { prepareOutputs } from '../output/prepare-outputs';
import { textTable, printJson } from '../output/print';
import { writePlot } from '../output/write-plot';

interface PairsFlags extends ScoreFlags, FilterFlags {
  perCell: number;
  cutOff: number;
  seed: number;
  balanceBy?: string;
  maxPerPerson?: number;
  out: string;
  plot?: string;
  json?: boolean;
}

function parseCutOff(text: string): number {
  if (parseNumber(text) < 0)
    throw new InvalidArgumentError('Give a number of standard deviations, 0 or more.');
  return parseNumber(text);
}

function baselineOf(path: string, { algorithms }: ScoreTable): AlgorithmScores {
  if (algorithms.length === 1) return algorithms[0];
  throw new FormatError(
    { file: path },
    `it has scores of ${algorithms.map(({ name }) => name).join(', ')}`,
    'Name the one that chooses the pairs with --score.',
  );
}

function cellName({ group, difficulty, same }: SelectionCell): string {
  return `${difficulty} ${same ? 'match' : 'non-match'}${group === null ? '' : ` (${group})`}`;
}

function shortage(cell: SelectionCell, perCell: number): string {
  const cure =
    cell.shortBecause === 'cap'
      ? 'A higher --max-per-person would fill it.'
      : cell.fillingCutOff === null
        ? 'No cut-off would fill it.'
        : `--cut-off ${cell.fillingCutOff} would fill it.`;
  return `The ${cellName(cell)} cell has ${cell.chosen} of ${counted(perCell, 'pair')}. ${cure}`;
}

/** A code such as -1 among fractional scores widens the SD, and passes for an easy non-match. */
function warnOfFailureCode({ pairs, direction }: PairSelectionResult): void {
  const scores = pairs.map(({ score }) => score).sort((a, b) => (direction === 'distance' ? b - a : a - b));
  const [worst, next] = scores;
  if (worst === next && Number.isInteger(worst) && !scores.every(Number.isInteger))
    console.error(
      `Several chosen pairs score exactly ${worst}. If that marks a failed comparison, add --failure-code=${worst}.`,
    );
}

function reportText({ cells, matches, nonMatches }: PairSelectionResult): string {
  const spreads = textTable(
    ['Class', 'Pairs', 'Mean', 'SD', 'Easy beyond', 'Difficult beyond'],
    Object.entries({ match: matches, 'non-match': nonMatches }).map(([name, spread]) => [
      name,
      count(spread.count),
      ...[spread.mean, spread.sd, spread.easyCutOff, spread.difficultCutOff].map((score) =>
        significant(score),
      ),
    ]),
  );
  const rows = cells.map((cell) => [cellName(cell), count(cell.available), count(cell.chosen)]);
  return `${spreads}\n\n${textTable(['Cell', 'Available', 'Chosen'], rows)}`;
}

async function run(path: string, flags: PairsFlags): Promise<void> {
  prepareOutputs({ out: flags.out, plot: flags.plot }, scorePathsOf(path, flags));
  const table = await readScoreInput(path, flags);
  const baseline = baselineOf(path, table);
  const result = await aboutFile(path, () =>
    selectPairs(table.pairs, baseline, { ...flags, filter: filterOf(flags) }),
  );
  await writeFile(flags.out, chosenPairsCsv(result.pairs, result));
  await writePlot(flags.plot, ({ distributionFigure }) =>
    distributionFigure(result.histogram, {
      name: result.algorithm,
      direction: result.direction,
      cutOffs: result,
    }),
  );
  if (flags.json) printJson(result);
  else console.log(`${reportText(result)}\n\nWrote ${counted(result.pairs.length, 'pair')} to ${flags.out}.`);
  for (const cell of result.cells) if (cell.shortBecause) console.error(shortage(cell, result.perCell));
  warnOfFailureCode(result);
}

export function define(command: Command): void {
  addFilterOptions(addScoreOptions(command))
    .argument('<scores>', "the baseline algorithm's table of pairs, or its matrix")
    .requiredOption(
      '--per-cell <n>',
      'pairs of each kind: match or non-match, easy or difficult',
      wholeNumberFrom(1, MOST_PER_CELL),
    )
    .requiredOption('--out <file>', 'the CSV file to write', fileEndingIn('.csv'))
    .option('--cut-off <sd>', "how far from its class's mean a pair must lie", parseCutOff, 2)
    .option('--balance-by <attribute>', 'give each value cells of its own; both photos must share it')
    .option('--max-per-person <n>', 'the most pairs that one person may be in', wholeNumberFrom(1))
    .option('--seed <n>', 'fixes the sample', wholeNumberFrom(0), 1)
    .option('--plot <file>', 'draw both distributions with the cut-offs to .svg or .png', parsePlotFile)
    .option('--json', 'print the result as JSON')
    .action(run);
}
