// Runs Likeness and its peers in turn as whole processes, and checks that they agree.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { median } from 'd3-array';

export type Command = [program: string, ...args: string[]];

export interface Contender {
  name: string;
  command: Command;
  env?: Record<string, string>;
  /** The numbers that must agree, from standard output or from files that the command wrote. */
  answer: (stdout: string) => number[];
  /** Fewer for a slow peer. */
  runs?: number;
}

export interface BenchCase {
  name: string;
  about: string;
  /** It throws if a check fails. */
  run: () => void | Promise<void>;
}

interface Timing {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
  stdout: string;
}

const RUNS = Number(process.env.LIKENESS_BENCH_RUNS ?? 5);
const pythonPath = process.env.LIKENESS_BENCH_PYTHON ?? 'python3';
const peer = (script: string): string => join(import.meta.dirname, 'peers', script);

export function likeness(...args: string[]): Command {
  return [process.execPath, join(import.meta.dirname, '../dist/likeness.js'), ...args];
}

export function python(script: string, ...args: string[]): Command {
  return [pythonPath, peer(script), ...args];
}

export function rscript(script: string, ...args: string[]): Command {
  return [process.env.LIKENESS_BENCH_RSCRIPT ?? 'Rscript', peer(script), ...args];
}

/** The path of a file or folder under bench/inputs, which is made the first time that it is needed. */
export async function input(name: string, make: (path: string) => void | Promise<void>): Promise<string> {
  const path = join(import.meta.dirname, 'inputs', name);
  if (existsSync(path)) return path;
  const unfinished = join(import.meta.dirname, 'inputs/unfinished', name);
  rmSync(unfinished, { recursive: true, force: true });
  for (const file of [path, unfinished]) mkdirSync(dirname(file), { recursive: true });
  await make(unfinished);
  renameSync(unfinished, path);
  return path;
}

function time({ name, command, env }: Contender): Timing {
  const [program, ...args] = python('measure.py', ...command);
  // Where a machine sets it, Node reads every certificate before it starts.
  const plain = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const options = { encoding: 'utf8', env: { ...plain, ...env }, maxBuffer: 2 ** 28 } as const;
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  if (status !== 0) throw new Error(`${name} failed: ${error?.message ?? stderr}`);
  return { ...JSON.parse(stderr.trimEnd().split('\n').at(-1) ?? ''), stdout };
}

/** Times the contenders, ours first, and prints each one's medians and its time as a multiple of ours. */
export function race(contenders: Contender[], tolerance = 1e-9): void {
  const timings = contenders.map((): Timing[] => []);
  let expected: number[] | undefined;
  for (let round = 0; round < RUNS; round++) {
    for (const [index, contender] of contenders.entries()) {
      if (round >= (contender.runs ?? RUNS)) continue;
      timings[index].push(time(contender));
      const answer = contender.answer(timings[index][round].stdout);
      expected ??= answer;
      if (
        answer.length !== expected.length ||
        expected.some((ours, i) => !(Math.abs(ours - answer[i]) <= tolerance))
      ) {
        throw new Error(
          `${contender.name} answered ${answer}, but ${contenders[0].name} answered ${expected}.`,
        );
      }
    }
  }
  const rounded = (value = NaN): number => Number(value.toPrecision(3));
  const rows = timings.map((runs, index) => [
    contenders[index].name,
    {
      seconds: rounded(median(runs, (run) => run.seconds)),
      'CPU seconds': rounded(median(runs, (run) => run.cpuSeconds)),
      'times ours': rounded(median(runs, (run, round) => run.seconds / timings[0][round].seconds)),
      'peak MB': Math.round(Math.max(...runs.map((run) => run.megabytes))),
    },
  ]);
  console.table(Object.fromEntries(rows));
}
