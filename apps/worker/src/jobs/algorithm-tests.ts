import { testAlgorithms } from '@likeness/analyses/algorithm-test';
import type { algorithmTestsRun } from '@likeness/store/run-kinds';
import { findScoreSets, loadScoreTables } from '@likeness/store/scores';
import type { Job } from '../job';
import { loadScoreTablesWithAttributes } from '../scores/load-scores';

const job: Job<typeof algorithmTestsRun> = async ({ scoreSetIds, filter }, context) => {
  const { store, projectId, onProgress } = context;
  const sets = await findScoreSets(store.db, projectId, scoreSetIds);
  const tables = await (filter ? loadScoreTablesWithAttributes(context, sets) : loadScoreTables(store, sets));
  return { result: { tests: await testAlgorithms(tables, { filter, onProgress }) } };
};

export default job;
