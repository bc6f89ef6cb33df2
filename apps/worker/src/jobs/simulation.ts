import { studySimulation } from '@likeness/analyses/simulation';
import type { simulationRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';

const job: Job<typeof simulationRun> = async (parameters, { onProgress }) => ({
  result: studySimulation(parameters, { onProgress }),
});

export default job;
