import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { AlgorithmScores } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import type { OnProgress, PairSource } from '../scores';
import { Passes } from './passes';

export type PassName = keyof Passes;

/** A thread takes about as long to start as this many scores take to rank. */
const SCORES_PER_THREAD = 8_000_000;

/** Each thread holds its own index of the match scores, so more would cost memory for little gain. */
const MOST_THREADS = 4;

/** The threads' indexes hold this many thresholds together, or one for every so many pairs if that is more. */
const INDEXED_THRESHOLDS = 8_000_000;
const PAIRS_PER_THRESHOLD = 150;

/** This thread and, for a large file, some others, which share out the chunks of each pass. */
export class Team {
  private readonly own: Passes;
  private readonly helpers: Worker[];
  private readonly failed: Promise<never>;

  constructor(
    readonly source: PairSource,
    readonly algorithm: AlgorithmScores,
  ) {
    // Scores in memory would have to be copied to each thread, which costs more than it saves.
    const useful = 'path' in algorithm.values ? Math.floor(source.count / SCORES_PER_THREAD) : 1;
    this.helpers = Array.from(
      { length: Math.min(useful, availableParallelism(), MOST_THREADS) - 1 },
      () =>
        new Worker(new URL(import.meta.resolve('#dist/threads/roc-passes.js')), {
          workerData: { source, algorithm },
          execArgv: [],
        }),
    );
    this.failed = new Promise((_, reject) => this.helpers.forEach((helper) => helper.on('error', reject)));
    this.failed.catch(() => undefined);
    this.own = new Passes(source, algorithm);
  }

  /** Each thread's result. */
  async run<Pass extends PassName>(
    pass: Pass,
    input: Parameters<Passes[Pass]>[0],
    onProgress?: OnProgress,
  ): Promise<ReturnType<Passes[Pass]>[]> {
    const counter = new Int32Array(new SharedArrayBuffer(4));
    for (const helper of this.helpers) helper.postMessage({ pass, input, counter });
    const own = this.own[pass](input as never, { counter, onProgress });
    const replies = Promise.all(this.helpers.map((helper) => once(helper, 'message')));
    return [own, ...(await Promise.race([replies, this.failed])).map(([result]) => result)];
  }

  /** Each thread is about to index this many thresholds, so some leave if that would take too much memory. */
  fitIndex(thresholds: number): void {
    const affordable = Math.max(INDEXED_THRESHOLDS, this.source.count / PAIRS_PER_THRESHOLD);
    this.dismiss(Math.max(0, Math.floor(affordable / thresholds) - 1));
  }

  dismiss(keeping = 0): void {
    for (const helper of this.helpers.splice(keeping)) void helper.terminate();
  }
}

export async function withTeam<Result>(
  source: PairSource,
  algorithm: AlgorithmScores,
  work: (team: Team) => Promise<Result>,
): Promise<Result> {
  if (algorithm.values.length !== source.count) {
    throw new DataError(
      `${algorithm.name} has ${algorithm.values.length} scores for ${source.count} pairs.`,
      'Check that the scores and the lists of photos belong together.',
    );
  }
  const team = new Team(source, algorithm);
  try {
    return await work(team);
  } finally {
    team.dismiss();
  }
}

/** Adds the threads' totals into the first. */
export function summed<Totals extends Uint32Array | Float64Array>([totals, ...others]: Totals[]): Totals {
  for (const other of others) for (let i = 0; i < totals.length; i++) totals[i] += other[i];
  return totals;
}
