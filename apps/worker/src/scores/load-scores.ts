import type { AlgorithmScores, Pairs } from '@likeness/formats/data';
import {
  findScoreSets,
  loadScoreTable,
  withProjectAttributes,
  type NamedScoreSet,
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
