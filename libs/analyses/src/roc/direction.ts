import type { AlgorithmScores, Pairs } from '@likeness/formats/data';
import { areaUnder, type Curve } from '@likeness/stats/curves';
import { DataError } from '@likeness/stats/errors';
import { pairSource } from '../scores';
import { countFailures, exactCurve, withoutFailures } from './exact-curve';
import { withTeam, type Team } from './team';

/** Stops where scores of undeclared direction run the wrong way for similarities. */
export async function checkDirection(team: Team, curve: Curve): Promise<void> {
  if (team.algorithm.direction !== null) return;
  // Failures rank lowest either way, so they say nothing of direction.
  const scored = withoutFailures(curve);
  const auc = areaUnder(scored);
  if (!(auc < 0.5)) return;
  const { delongInterval, intervalsOf } = await import('./intervals');
  const [, high] =
    countFailures(curve) > 0 ? delongInterval(scored) : (await intervalsOf(team, curve, [], 0)).aucInterval;
  if (high >= 0.5) return;
  throw new DataError(
    `The values of "${team.algorithm.name}" look like distances: as similarities their AUC is ${auc.toFixed(4)}.`,
    'Say that a lower score means more alike (--distance), or that a higher one does (--similarity).',
  );
}

/** The same check for an analysis that needs no curve of the whole table. */
export async function requireDirection(pairs: Pairs, algorithm: AlgorithmScores): Promise<void> {
  if (algorithm.direction !== null) return;
  await withTeam(pairSource(pairs), algorithm, async (team) =>
    checkDirection(team, (await exactCurve(team)).curve),
  );
}
