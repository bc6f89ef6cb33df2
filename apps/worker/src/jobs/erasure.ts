import { TYPICAL_FACE } from '@likeness/faces/shapes';
import { prepareErasure, purge } from '@likeness/store/erasure';
import type { erasureRun } from '@likeness/store/run-kinds';
import { requeueRun } from '@likeness/store/runs';
import type { Job } from '../job';

/** Long enough for workers to end the threads of the runs that the erasure stopped. */
const SECONDS_TO_STOP = 3;

const job: Job<typeof erasureRun> = async ({ subject }, { store, projectId, run, onProgress }) => {
  if (!subject) {
    onProgress(0.8);
    await purge(store, projectId);
    return { result: {} };
  }
  const erase = await prepareErasure(store, projectId, subject, TYPICAL_FACE.scheme);
  return {
    result: {},
    async commit(tx) {
      const busy = await tx.run.count({ where: { projectId, status: 'RUNNING' } });
      if (await erase(tx)) await tx.run.updateMany({ where: { id: run.id }, data: { parameters: {} } });
      await requeueRun(store, tx, run, {}, { delaySeconds: busy > 0 ? SECONDS_TO_STOP : 0 });
    },
  };
};

export default job;
