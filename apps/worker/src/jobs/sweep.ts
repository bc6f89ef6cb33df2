import { sweep } from '@likeness/store/open';
import type { sweepRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';

const job: Job<typeof sweepRun> = async (_parameters, { store }) => {
  await sweep(store);
  return { result: {} };
};

export default job;
