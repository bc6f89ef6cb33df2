import { setTimeout as sleep } from 'node:timers/promises';
import { exportTrialsRun } from '@likeness/store/run-kinds';
import { requestRun } from '@likeness/store/runs';
import { findExperiment } from '../experiments/find';
import { findRun } from '../runs/find-run';
import { Refusal } from '../server/refusal';
import { projectRoute } from '../server/route';
import { sendStoredFile } from '../server/send-stored-file';

const POLL_MS = 100;

/** Tidy trials joined with scores. With ?excluded it holds excluded participants too, and their reasons. */
export const trialExportRoute = projectRoute({
  method: 'get',
  path: '/experiments/:id/trials.csv',
  access: 'view',
  async handle({ params, query }, response, context) {
    const { db, store, project } = context;
    const { id, name } = await findExperiment(db, project.id, params.id);
    const parameters = { experiments: [id], scoreSets: null, where: [], withExcluded: 'excluded' in query };
    let run = await requestRun(store, project.id, exportTrialsRun, parameters, { again: true });
    while (run.status === 'QUEUED' || run.status === 'RUNNING') {
      if (response.closed) return;
      await sleep(POLL_MS);
      run = await findRun(context, project.id, run.id);
    }
    const file = await db.runFile.findFirst({ where: { runId: run.id } });
    if (!file)
      throw new Refusal(
        run.failureMessage ?? 'The export was cancelled.',
        run.failureRemedy ?? 'Ask for it again.',
      );
    await sendStoredFile(response, store, file.fileId, {
      name: `${name}${project.simulated ? ' (simulated)' : ''}.csv`,
      download: true,
    });
  },
});
