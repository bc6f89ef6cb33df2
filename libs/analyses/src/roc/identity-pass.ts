import { areaUnder, classSizes, influence, type Curve } from '@likeness/stats/curves';
import type { ResamplePlan } from '@likeness/stats/ranking';
import type { OnProgress } from '../scores';
import { summed, type Team } from './team';

export interface IdentityShare {
  name: string;
  matches: number;
  nonMatches: number;
  /** How far the AUC falls without this person. */
  influence: number;
}

/** Each person's part in the AUC, in order of name, and the sums of any resamples that were planned. */
export async function identityPass(
  team: Team,
  curve: Curve,
  plan: ResamplePlan | null,
  onProgress?: OnProgress,
): Promise<{ people: IdentityShare[]; weightsByBin: Uint32Array }> {
  const parts = await team.run('sumByIdentity', { curve, plan }, onProgress);
  const totals = summed(parts.map(({ byIdentity }) => byIdentity));
  const sizes = classSizes(curve);
  const auc = areaUnder(curve);
  const people = (team.source.identities?.names ?? []).map((name, code) => {
    const [nonMatchSum, nonMatches, matchSum, matches] = totals.subarray(4 * code, 4 * code + 4);
    const ofMatches = influence(
      { sum: matchSum / (2 * sizes.nonMatches), count: matches },
      auc,
      sizes.matches,
    );
    const ofOthers = influence(
      { sum: nonMatchSum / (2 * sizes.matches), count: nonMatches },
      auc,
      sizes.nonMatches,
    );
    return { name, matches, nonMatches, influence: ofMatches + ofOthers };
  });
  return {
    people: people.filter(({ matches, nonMatches }) => matches + nonMatches > 0),
    weightsByBin: summed(parts.map(({ byBin }) => byBin)),
  };
}
