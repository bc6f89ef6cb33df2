import type { Store } from '@likeness/store/open';
import { claimRun, heartbeat, requeueRun, setBack } from '@likeness/store/runs';
import type { Logger } from 'pino';
import type { Piscina } from 'piscina';
import type { RunTask } from './perform-run.thread';

const HEARTBEAT_MS = 500;
const TRIES = 3;

export interface Supervision {
  store: Store;
  threads: Piscina<RunTask, void>;
  log: Logger;
  shutdown: AbortSignal;
}

/** Gives a run to a thread, shows the others that it is alive, and ends the thread if the run is cancelled. */
export async function superviseRun(
  { store, threads, log, shutdown }: Supervision,
  runId: string,
): Promise<void> {
  const run = await claimRun(store, runId);
  if (!run) return;
  const progress = new Float32Array(new SharedArrayBuffer(4));
  const cancellation = new AbortController();
  const beat = async (): Promise<void> => {
    // A database that is briefly down is no reason to throw the work away.
    const standing = await heartbeat(store.db, run, progress[0]).catch(() => 'held');
    if (standing === 'lost') cancellation.abort();
  };
  const timer = setInterval(beat, HEARTBEAT_MS);
  const details = { run: run.id, kind: run.kind, attempt: run.attempt };
  const started = performance.now();
  try {
    await threads.run({ run, progress }, { signal: AbortSignal.any([cancellation.signal, shutdown]) });
    log.info({ ...details, ms: Math.round(performance.now() - started) }, 'run ended');
  } catch (error) {
    if (cancellation.signal.aborted) {
      log.info(details, 'run cancelled');
    } else if (shutdown.aborted) {
      const inHand = { status: 'RUNNING', heartbeatAt: { not: null } } as const;
      await store.db.$transaction((tx) => requeueRun(store, tx, run, inHand));
    } else {
      log.error({ ...details, err: error }, 'run failed unexpectedly');
      const problem = {
        message: 'The run failed through a fault in Likeness.',
        remedy: `The worker's log has the details, under ${run.id}. Please report them.`,
      };
      await setBack(store, run, { tries: TRIES, problem, delaySeconds: 1 + 2 * run.setbacks });
    }
  } finally {
    clearInterval(timer);
  }
}
