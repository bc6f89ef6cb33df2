import type { AlgorithmScores, Pairs, ScoreTable } from '@likeness/formats/data';
import {
  findScoreSets,
  loadScoreTable,
  withProjectAttributes,
  type NamedScoreSet,
  loadScoreTables,
} from '@likeness/store/scores';
import type { JobContext } from '../job';

export async function loadScores(
  { store, projectId }: JobContext,
  scoreSetId: string,
  { withAttributes }: { withAttributes: boolean },
): Promise<{ set: NamedScoreSet; pairs: Pairs; algorithm: AlgorithmScores }> {
  const [set] = await findScoreSets(store.db, projectId, [scoreSetId]);
  const { pairs, algorithms } = await loadScoreTable(store, set);
  return {
    set,
    pairs: withAttributes ? await withProjectAttributes(store, projectId, pairs) : pairs,
    algorithm: algorithms[0],
  };
}

/** With the attributes that the project knows of their photos and people. */
export async function loadScoreTablesWithAttributes(
  { store, projectId }: JobContext,
  sets: NamedScoreSet[],
): Promise<ScoreTable[]> {
  const tables = await loadScoreTables(store, sets);
  for (const table of tables) table.pairs = await withProjectAttributes(store, projectId, table.pairs);
  return tables;
}
