import { join } from 'node:path';
import type { RocResult } from '@likeness/analyses/roc';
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

function matrixCase(
  name: string,
  about: string,
  change: Partial<MatrixShape>,
  peers = ['numpy'],
  inputName = name,
): BenchCase {
  return {
    name: `roc-${name}`,
    about,
    run: async () => {
      const paths = await matrixInput(inputName, { ...frgcShape, ...change });
      race([
        ours('likeness', ...matrixArguments(paths), '--no-intervals'),
        ours('likeness with intervals', ...matrixArguments(paths)),
        ...peers.map((tool) => peer(tool, paths, tool === 'sklearn' ? 1 : undefined)),
      ]);
    },
  };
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
  const proc = { name: 'pROC', command: rscript('roc_bootstrap.R', path), answer: JSON.parse, runs: 2 };
  // The two draw different resamples, so their percentiles differ a little.
  race([{ name: 'likeness', command, answer }, proc], 0.001);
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
  race([{ name: 'likeness', command, answer: (stdout) => [JSON.parse(stdout).pairs.length] }]);
}

export const cases: BenchCase[] = [
  matrixCase('matrix', '128 million scores', {}),
  matrixCase('sklearn', 'the same against scikit-learn, which needs 6 GB', {}, ['sklearn'], 'matrix'),
  matrixCase('weak', 'classes that overlap', { separation: 0.5 }),
  matrixCase('ties', 'heavy ties', { transform: (score) => Math.round(4 * score) }),
  matrixCase('float64', 'float64 scores', { float64: true }),
  matrixCase('magnitudes', 'many orders of magnitude', { transform: (score) => Math.exp(10 * score) }),
  matrixCase('half', '32 million scores, half of them matches', { rows: 4000, columns: 8000, people: 2 }),
  matrixCase('tenfold', '1,284 million scores, in a 5 GB file', { rows: 80_140 }, []),
  tableCase('table', 'a CSV of 10 million pairs', 10_000_000, 100, '--no-intervals'),
  tableCase('small', 'a CSV of 240 pairs, with intervals', 240, 2),
  { name: 'roc-bootstrap', about: '2,000 resamples of 6,000 pairs', run: bootstrap },
  { name: 'pairs', about: 'choosing 240 pairs from 128 million', run: choosePairs },
];
