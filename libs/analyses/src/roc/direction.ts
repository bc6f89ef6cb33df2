import { areaUnder, type Curve } from '@likeness/stats/curves';
import { DataError } from '@likeness/stats/errors';
import { countFailures, withoutFailures } from './exact-curve';
import type { Team } from './team';

/** Stops where scores of undeclared direction run the wrong way for similarities. */
export async function checkDirection(team: Team, curve: Curve): Promise<void> {
  if (team.algorithm.direction !== null) return;
  // Failures rank lowest either way, so they say nothing of direction.
  const scored = withoutFailures(curve);
  const auc = areaUnder(scored);
  if (!(auc < 0.5)) return;
  const { delongInterval, intervalsOf } = await import('./intervals');
  const [, high] = countFailures(curve) > 0 ? delongInterval(scored) : (await intervalsOf(team, curve, [], 0)).aucInterval;
  if (high >= 0.5) return;
  throw new DataError(
    `The scores of ${team.algorithm.name} look like distances: as similarities their AUC is ${auc.toFixed(4)}.`,
    'Say which they are: --distance if a lower score means more alike, or --similarity to keep them as they are.',
  );
}
