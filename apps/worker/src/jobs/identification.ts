import { analyseIdentification } from '@likeness/analyses/identification';
import type { identificationRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { loadScores } from '../scores/load-scores';

const job: Job<typeof identificationRun> = async ({ scoreSetId, filter }, context) => {
  const { pairs, algorithm } = await loadScores(context, scoreSetId, { withAttributes: !!filter });
  return {
    result: await analyseIdentification(pairs, algorithm, { filter, onProgress: context.onProgress }),
  };
};

export default job;
