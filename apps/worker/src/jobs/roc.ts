import { analyseRoc } from '@likeness/analyses/roc';
import type { rocRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { loadScores } from '../scores/load-scores';

const job: Job<typeof rocRun> = async ({ scoreSetId, ...options }, context) => {
  const { pairs, algorithm } = await loadScores(context, scoreSetId, { withAttributes: !!options.filter });
  return { result: await analyseRoc(pairs, algorithm, { ...options, onProgress: context.onProgress }) };
};

export default job;
