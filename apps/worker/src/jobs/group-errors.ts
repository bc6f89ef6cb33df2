import { analyseGroupErrors } from '@likeness/analyses/group-errors';
import type { groupErrorsRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { loadScores } from '../scores/load-scores';

const job: Job<typeof groupErrorsRun> = async ({ scoreSetId, ...options }, context) => {
  const { pairs, algorithm } = await loadScores(context, scoreSetId, { withAttributes: true });
  return {
    result: await analyseGroupErrors(pairs, algorithm, { ...options, onProgress: context.onProgress }),
  };
};

export default job;
