import { testAlgorithms } from '@likeness/analyses/algorithm-test';
import type { algorithmTestsRun } from '@likeness/store/run-kinds';
import { findScoreSets, loadScoreTables, withProjectAttributes } from '@likeness/store/scores';
import type { Job } from '../job';

const job: Job<typeof algorithmTestsRun> = async (
  { scoreSetIds, filter },
  { store, projectId, onProgress },
) => {
  const tables = await loadScoreTables(store, await findScoreSets(store.db, projectId, scoreSetIds));
  for (const table of filter ? tables : [])
    table.pairs = await withProjectAttributes(store, projectId, table.pairs);
  return { result: { tests: await testAlgorithms(tables, { filter, onProgress }) } };
};

export default job;
