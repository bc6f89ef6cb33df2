import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { sweep, type Store } from '@likeness/store/open';
import { requeueAbandonedRuns } from '@likeness/store/runs';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { superviseRun, type Supervision } from './supervise-run';

const RESCUE_INTERVAL_MS = 5000;
const SWEEP_INTERVAL_MS = 300_000;

export interface RunningWorker {
  /** Puts the runs in hand back in the queue. */
  stop(): Promise<void>;
}

export async function startWorker(store: Store, log: Logger, concurrency: number): Promise<RunningWorker> {
  const threads: Supervision['threads'] = new Piscina({
    filename: createRequire(import.meta.url).resolve('#dist/threads/perform-run.js'),
    workerData: store.location,
    minThreads: 1,
    maxThreads: concurrency,
    idleTimeout: 60_000,
    // Its default blocks an idle thread, which would leave that thread's database sockets unattended.
    atomics: 'disabled',
  });
  const shutdown = new AbortController();
  const supervision = { store, threads, log, shutdown: shutdown.signal };
  const inHand = new Set<Promise<void>>();

  function track(work: Promise<void>): Promise<void> {
    const tracked = work
      .catch((error: unknown) => log.error({ err: error }, 'the worker cannot use the store'))
      .finally(() => inHand.delete(tracked));
    inHand.add(tracked);
    return tracked;
  }

  async function repeat(chore: (store: Store) => Promise<void>, intervalMs: number): Promise<void> {
    while (!shutdown.signal.aborted) {
      await track(chore(store));
      await sleep(intervalMs, null, { signal: shutdown.signal }).catch(() => {});
    }
  }

  for (let slot = 0; slot < concurrency; slot++) {
    await store.queue.work((runId) => track(superviseRun(supervision, runId)));
  }
  void repeat(requeueAbandonedRuns, RESCUE_INTERVAL_MS);
  void repeat(sweep, SWEEP_INTERVAL_MS);

  return {
    async stop() {
      await store.queue.stopWorking();
      shutdown.abort();
      await Promise.all(inHand);
      await threads.destroy();
    },
  };
}
