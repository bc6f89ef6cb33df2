import { join } from 'node:path';
import { analyseRoc, type RocResult } from '@likeness/analyses/roc';
import { readScores } from '@likeness/formats/scores';
import { likeness, python, race, rscript, type BenchCase, type Contender } from './harness';
import { frgcShape, matrixInput, tableInput, type MatrixShape } from './roc-inputs';

const resultOf = (stdout: string): RocResult => JSON.parse(stdout).algorithms[0];

function ours(name: string, ...args: string[]): Contender {
  return {
    name,
    command: likeness('roc', ...args, '--far', '0.001', '--json'),
    answer: (stdout) => [resultOf(stdout).auc, resultOf(stdout).atFar[0].verificationRate],
  };
}

function peer(tool: string, paths: string[], runs?: number): Contender {
  // NumPy's AVX-512 sort is the slower one on some processors.
  const env = { NPY_DISABLE_CPU_FEATURES: process.env.NPY_DISABLE_CPU_FEATURES ?? 'AVX512_ICL X86_V4' };
  return { name: tool, command: python('roc_peers.py', tool, ...paths), env, answer: JSON.parse, runs };
}

const matrixArguments = ([scores, probes, targets]: string[]): string[] => [
  scores,
  '--probes',
  probes,
  '--targets',
  targets,
];

function matrixCase(name: string, about: string, change: Partial<MatrixShape>, runs = 3): BenchCase {
  return {
    name: `roc-${name}`,
    about,
    run: async () => {
      const shape = { ...frgcShape, ...change };
      const paths = await matrixInput(name, shape);
      const contenders = [
        ours('likeness', ...matrixArguments(paths), '--no-intervals'),
        ours('likeness with intervals', ...matrixArguments(paths)),
        // Beyond FRGC's size NumPy needs more memory than most machines have.
        ...(shape.rows > frgcShape.rows ? [] : [peer('numpy', paths)]),
      ];
      race(contenders.map((contender) => ({ ...contender, runs })));
    },
  };
}

async function againstSklearn(): Promise<void> {
  const paths = await matrixInput('matrix', frgcShape);
  race([ours('likeness', ...matrixArguments(paths), '--no-intervals'), peer('sklearn', paths, 1)]);
}

function tableCase(
  name: string,
  about: string,
  pairs: number,
  oneMatchIn: number,
  ...options: string[]
): BenchCase {
  return {
    name: `roc-${name}`,
    about,
    run: async () => {
      const path = await tableInput(pairs, oneMatchIn);
      race([ours('likeness', path, ...options), peer('polars', [path]), peer('pandas', [path], 2)]);
    },
  };
}

async function bootstrap(): Promise<void> {
  const path = await tableInput(6000, 2);
  const command = likeness('roc', path, '--no-intervals', '--bootstrap', '2000', '--json');
  const answer = (stdout: string): number[] => [
    resultOf(stdout).auc,
    ...(resultOf(stdout).aucBootstrapInterval ?? []),
  ];
  let procSeconds = Infinity;
  const procAnswer = (stdout: string): number[] => {
    const figures: number[] = JSON.parse(stdout);
    procSeconds = Math.min(procSeconds, figures[3]);
    return figures.slice(0, 3);
  };
  const proc = { name: 'pROC', command: rscript('roc_bootstrap.R', path), answer: procAnswer, runs: 2 };
  // The two draw different resamples, so their percentiles differ a little.
  race([{ name: 'likeness', command, answer }, proc], 0.001);

  const { pairs, algorithms } = await readScores({ scores: { path, name: path } });
  // A first call loads the code, as R's library is loaded before its call.
  await analyseRoc(pairs, algorithms[0], { intervals: false, bootstrap: 1 });
  const before = process.cpuUsage();
  await analyseRoc(pairs, algorithms[0], { intervals: false, bootstrap: 2000 });
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  const ratio = (procSeconds / seconds).toFixed(0);
  console.log(
    `The call alone, in CPU seconds: likeness ${seconds.toFixed(3)}, pROC ${procSeconds.toFixed(2)} (${ratio}×).`,
  );
}

async function choosePairs(): Promise<void> {
  const paths = await matrixInput('matrix', frgcShape);
  const options = [
    '--per-cell',
    '30',
    '--balance-by',
    'sex',
    '--out',
    join(paths[0], '../chosen.csv'),
    '--json',
  ];
  const command = likeness('pairs', ...matrixArguments(paths), ...options);
  race([{ name: 'likeness', command, answer: (stdout) => [JSON.parse(stdout).pairs.length], runs: 3 }]);
}

export const cases: BenchCase[] = [
  matrixCase('matrix', '128 million scores', {}, 5),
  { name: 'roc-sklearn', about: 'the same against scikit-learn, which needs 6 GB', run: againstSklearn },
  matrixCase('weak', 'classes that overlap', { separation: 0.5 }),
  matrixCase('ties', 'heavy ties', { transform: (score) => Math.round(4 * score) }),
  matrixCase('float64', 'float64 scores', { float64: true }),
  matrixCase('magnitudes', 'many orders of magnitude', { transform: (score) => Math.exp(10 * score) }),
  matrixCase('half', '32 million scores, half of them matches', { rows: 4000, columns: 8000, people: 2 }),
  matrixCase('tenfold', '1,284 million scores, in a 5 GB file', { rows: 80_140 }, 1),
  tableCase('table', 'a CSV of 10 million pairs', 10_000_000, 100, '--no-intervals'),
  tableCase('small', 'a CSV of 240 pairs, with intervals', 240, 2),
  { name: 'roc-bootstrap', about: '2,000 resamples of 6,000 pairs', run: bootstrap },
  { name: 'pairs', about: 'choosing 240 pairs from 128 million', run: choosePairs },
];
