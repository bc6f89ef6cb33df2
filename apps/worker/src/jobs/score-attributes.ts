import { listAttributes } from '@likeness/analyses/scores';
import type { scoreAttributesRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { loadScores } from '../scores/load-scores';

const MOST_VALUES_LISTED = 200;

const job: Job<typeof scoreAttributesRun> = async ({ scoreSetId }, context) => {
  const { pairs } = await loadScores(context, scoreSetId, { withAttributes: true });
  const attributes = listAttributes(pairs).map(({ values, ...attribute }) => ({
    ...attribute,
    values: values.slice(0, MOST_VALUES_LISTED),
    valueCount: values.length,
  }));
  return { result: { attributes } };
};

export default job;
