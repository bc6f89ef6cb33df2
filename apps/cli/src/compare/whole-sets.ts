import type { WholeSet } from '@likeness/analyses/comparison';
import { checkDirection, exactCurve, OneClassError, withTeam } from '@likeness/analyses/roc';
import { pairSource } from '@likeness/analyses/scores';
import type { ScoreTable } from '@likeness/formats/data';
import { areaUnder, classSizes } from '@likeness/stats/curves';

/** Also checks directions: rated pairs are often picked for an algorithm's errors, so only the whole table shows those. */
export async function measureWholeSets({ pairs, algorithms }: ScoreTable): Promise<WholeSet[]> {
  const sets: WholeSet[] = [];
  for (const algorithm of algorithms) {
    try {
      await withTeam(pairSource(pairs), algorithm, async (team) => {
        const { curve } = await exactCurve(team);
        await checkDirection(team, curve);
        sets.push({ name: algorithm.name, auc: areaUnder(curve), ...classSizes(curve) });
      });
    } catch (error) {
      // With its direction declared, a table needs no curve of its own.
      if (!(error instanceof OneClassError) || algorithm.direction === null) throw error;
    }
  }
  return sets;
}
