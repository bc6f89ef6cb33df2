import { setTimeout as sleep } from 'node:timers/promises';
import { sweep, type Store } from '@likeness/store/open';
import { requeueAbandonedRuns } from '@likeness/store/runs';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { superviseRun, type Supervision } from './supervise-run';

const RETRY_MS = 2000;
const RESCUE_INTERVAL_MS = 5000;
const SWEEP_INTERVAL_MS = 300_000;

interface RunningWorker {
  /** Puts the runs in hand back in the queue. */
  stop(): Promise<void>;
}

export function startWorker(store: Store, log: Logger, concurrency: number): RunningWorker {
  const threads: Supervision['threads'] = new Piscina({
    filename: import.meta.resolve('#dist/threads/perform-run.js'),
    workerData: store.location,
    minThreads: 1,
    maxThreads: concurrency,
    idleTimeout: 60_000,
    // Pages and participants' answers go before computing.
    niceIncrement: 6,
    // Its default blocks an idle thread, which would leave that thread's database sockets unattended.
    atomics: 'disabled',
  });
  const shutdown = new AbortController();
  const supervision = { store, threads, log, shutdown: shutdown.signal };

  async function repeat(chore: (store: Store) => Promise<void>, intervalMs: number): Promise<void> {
    while (!shutdown.signal.aborted) {
      const pause = await chore(store).then(
        () => intervalMs,
        (error: unknown) => {
          log.error({ err: error }, 'the worker cannot use the store');
          return Math.max(intervalMs, RETRY_MS);
        },
      );
      await sleep(pause, null, { signal: shutdown.signal }).catch(() => {});
    }
  }

  async function performNextRun({ queue }: Store): Promise<void> {
    const runId = await queue.take();
    if (!runId) return;
    await superviseRun(supervision, runId);
    // It may have queued others.
    queue.wake();
  }

  const loops = [
    ...Array.from({ length: concurrency }, () => repeat(performNextRun, 0)),
    repeat(requeueAbandonedRuns, RESCUE_INTERVAL_MS),
    repeat(sweep, SWEEP_INTERVAL_MS),
  ];

  return {
    async stop() {
      shutdown.abort();
      store.queue.wake();
      await Promise.all(loops);
      await threads.destroy();
    },
  };
}
