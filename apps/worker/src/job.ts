import type { Store } from '@likeness/store/open';
import type { RunKind, RunOutcome, RunRow } from '@likeness/store/runs';

export interface JobContext {
  store: Store;
  run: RunRow;
  projectId: string;
  /** A folder of its own, removed afterwards. */
  scratchFolder: string;
  /** From 0 to 1. Cheap enough to call in a loop. */
  onProgress(fraction: number): void;
}

/**
 * The work of one kind of run: the default export of jobs/KIND.ts. It runs in a thread that may be ended at any
 * moment and may then run again, so whatever it changes in the project goes in its outcome's `commit`.
 */
export type Job<Kind> =
  Kind extends RunKind<infer Parameters, infer Result>
    ? (parameters: Parameters, context: JobContext) => Promise<RunOutcome<Result>>
    : never;

/** Reports a step's own 0 to 1 as the stretch of the whole from `from` to `to`. */
export function progressBetween(context: JobContext, from: number, to: number): (fraction: number) => void {
  return (fraction) => context.onProgress(from + (to - from) * fraction);
}
