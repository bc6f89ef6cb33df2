import { analyseRoc, DEFAULT_FARS } from '@likeness/analyses/roc';
import type { AlgorithmScores, ScoreTable } from '@likeness/formats/data';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { readScoreInput, aboutFile } from '../input/read-scores';
import { addFilterOptions, filterOf, type FilterFlags } from '../options/filter';
import { parsePlotFile, wholeNumberFrom, parseList } from '../options/parsers';
import { addScoreOptions, scorePathsOf, type ScoreFlags } from '../options/scores';
import { prepareOutputs } from '../output/prepare-outputs';
import { printJson } from '../output/print';
import { writePlot } from '../output/write-plot';
import { rocReportText, type RocReport } from '../roc/report-text';

interface RocFlags extends ScoreFlags, FilterFlags {
  far?: number[];
  intervals: boolean;
  bootstrap?: number;
  seed: number;
  by?: string;
  ranks?: boolean;
  plot?: string;
  plotKind: 'roc' | 'log' | 'det';
  json?: boolean;
}

function parseRates(text: string, earlier: number[] = []): number[] {
  const rates = parseList(text).map(Number);
  if (!rates.every((rate) => rate >= 0 && rate <= 1)) {
    throw new InvalidArgumentError('Give fractions from 0 to 1, such as 0.001 for 0.1%.');
  }
  return [...earlier, ...rates];
}

async function analyse(table: ScoreTable, flags: RocFlags): Promise<RocReport> {
  const { far: fars, intervals, bootstrap, seed, by: attribute } = flags;
  const { pairs, algorithms } = table;
  const filter = filterOf(flags);
  const each = async <Result>(run: (algorithm: AlgorithmScores) => Promise<Result>): Promise<Result[]> => {
    const results: Result[] = [];
    for (const algorithm of algorithms) results.push(await run(algorithm));
    return results;
  };
  const report: RocReport = {
    algorithms: await each((algorithm) =>
      analyseRoc(pairs, algorithm, { fars, intervals, bootstrap, seed, filter }),
    ),
  };
  if (intervals && algorithms.length > 1) {
    const { testAlgorithms } = await import('@likeness/analyses/algorithm-test');
    report.tests = await testAlgorithms([table], { filter });
  }
  if (flags.ranks) {
    const { analyseIdentification } = await import('@likeness/analyses/identification');
    report.identification = await each((algorithm) => analyseIdentification(pairs, algorithm, { filter }));
  }
  if (attribute) {
    const { analyseGroupErrors } = await import('@likeness/analyses/group-errors');
    const options = { attribute, far: fars?.[0], filter };
    report.groupErrors = await each((algorithm) => analyseGroupErrors(pairs, algorithm, options));
  }
  return report;
}

async function run(path: string, flags: RocFlags): Promise<void> {
  prepareOutputs({ plot: flags.plot }, scorePathsOf(path, flags));
  const table = await readScoreInput(path, flags, {
    statisticsOnly: true,
    withAttributes: Boolean(filterOf(flags) ?? flags.by),
  });
  const report = await aboutFile(path, () => analyse(table, flags));
  await writePlot(flags.plot, ({ rocFigure, detFigure }) =>
    flags.plotKind === 'det'
      ? detFigure(report.algorithms)
      : rocFigure(report.algorithms, { axis: flags.plotKind === 'log' ? 'log' : 'linear' }),
  );
  if (flags.json) printJson(report);
  else console.log(rocReportText(report));
}

export function define(command: Command): void {
  addFilterOptions(addScoreOptions(command))
    .argument('<scores>', 'a table of pairs, a matrix, a list of scores or embeddings')
    .option(
      '--far <rate,…>',
      `false accept rates, as fractions (default: ${DEFAULT_FARS.join(',')})`,
      parseRates,
    )
    .option('--no-intervals', 'skip the intervals and the tests between algorithms')
    .option(
      '--bootstrap <n>',
      'also give a percentile interval of the AUC from n resamples of pairs',
      wholeNumberFrom(100),
    )
    .option('--seed <n>', 'fixes the resamples', wholeNumberFrom(0), 1)
    .option('--by <attribute>', 'error rates for each value, at the threshold of the first false accept rate')
    .option('--ranks', 'rank-k hit rates of a matrix')
    .option('--plot <file>', 'draw the curves to .svg or .png, or write their points to .csv', parsePlotFile)
    .addOption(
      new Option('--plot-kind <kind>', 'a ROC, a ROC with a log axis, or a DET')
        .choices(['roc', 'log', 'det'])
        .default('log'),
    )
    .option('--json', 'print the result as JSON')
    .action(run);
}
