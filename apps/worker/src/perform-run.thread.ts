import { workerData } from 'piscina';
import { problemOf } from '@likeness/store/errors';
import { withScratchFolder } from '@likeness/store/files';
import { openStore, type StoreLocation } from '@likeness/store/open';
import { failRun, finishRun, isOutOfDate, type RunKind, type RunRow } from '@likeness/store/runs';
import type { Job } from './job';

export interface RunTask {
  run: RunRow;
  /** One number in shared memory, so that a busy thread's progress can still be read. */
  progress: Float32Array;
}

const store = await openStore(workerData as StoreLocation);

export default async function performRun({ run, progress }: RunTask): Promise<void> {
  const job = (await import(`./jobs/${run.kind}.ts`)).default as Job<RunKind>;
  const onProgress = (fraction: number): void => void (progress[0] = Math.min(fraction, 1) || 0);
  try {
    await store.queue.prepareToSend();
    await withScratchFolder(store, async (scratchFolder) => {
      const changedBefore = await isOutOfDate(store.db, run);
      const context = { store, run, projectId: run.projectId, scratchFolder, onProgress };
      const outcome = await job(run.parameters, context);
      await finishRun(store, run, outcome, {
        inputsChanged: changedBefore || (await isOutOfDate(store.db, run)),
      });
    });
  } catch (error) {
    const problem = problemOf(error);
    if (!problem) throw error;
    await failRun(store, run, problem, { inputsChanged: await isOutOfDate(store.db, run) });
  }
}
