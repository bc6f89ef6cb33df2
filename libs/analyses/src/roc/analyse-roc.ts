import type { AlgorithmScores, Pairs } from '@likeness/formats/data';
import { areaUnder, classSizes, equalErrorRate, rateAtFar, type Curve } from '@likeness/stats/curves';
import { onOwnScale, pairSource, partOf } from '../scores';
import { checkDirection } from './direction';
import { countFailures, exactCurve, withoutFailures } from './exact-curve';
import { histogramOf } from './histogram';
import { withTeam } from './team';
import { thinnedPoints } from './thinned-points';
import type { RocFigures, RocOptions, RocResult } from './types';

export const DEFAULT_FARS = [0.001, 0.01, 0.1];

function figuresOf(
  curve: Curve,
  fars: number[],
  algorithm: AlgorithmScores,
  intervals?: [number, number][],
): RocFigures {
  const atFar = fars.map((far, target) => {
    const point = rateAtFar(curve, far);
    const threshold = point.threshold === null ? null : onOwnScale(point.threshold, algorithm);
    return { ...point, threshold, interval: intervals?.[target] ?? null };
  });
  return { ...classSizes(curve), auc: areaUnder(curve), eer: equalErrorRate(curve), atFar };
}

/** One algorithm's ROC. Every figure is exact at any size, and only the points for drawing are thinned. */
export function analyseRoc(
  pairs: Pairs,
  algorithm: AlgorithmScores,
  options: RocOptions = {},
): Promise<RocResult> {
  const { fars = DEFAULT_FARS, intervals: wanted = true, bootstrap, filter, seed = 1, onProgress } = options;
  return withTeam(pairSource(pairs, filter, { algorithm }), algorithm, async (team) => {
    const curveShare = wanted && team.source.identities ? 0.45 : 1;
    const { curve, edges } = await exactCurve(team, partOf(onProgress, 0, curveShare));
    await checkDirection(team, curve);
    // The distributions take a while to load, so they wait until they are needed.
    const estimators = wanted || bootstrap ? await import('./intervals') : null;
    const intervals = wanted
      ? await estimators?.intervalsOf(team, curve, fars, seed, partOf(onProgress, curveShare, 1))
      : null;
    const failed = countFailures(curve);
    const scored = withoutFailures(curve);
    const required = fars.flatMap((far) => rateAtFar(curve, far).threshold ?? []);
    return {
      name: algorithm.name,
      direction: algorithm.direction ?? 'similarity',
      directionAssumed: algorithm.direction === null,
      failed,
      ...figuresOf(curve, fars, algorithm, intervals?.atFar),
      withoutFailures:
        failed > 0 && !Number.isNaN(areaUnder(scored)) ? figuresOf(scored, fars, algorithm) : null,
      aucInterval: intervals?.aucInterval ?? null,
      aucStandardError: intervals?.aucStandardError ?? null,
      aucBootstrapInterval: (bootstrap && estimators?.bootstrapInterval(curve, bootstrap, seed)) || null,
      intervalMethod: intervals?.intervalMethod ?? null,
      identities: intervals?.identities ?? null,
      points: thinnedPoints(curve, edges, required, algorithm),
      band: intervals?.band ?? [],
      histogram: histogramOf(curve, edges, algorithm),
    };
  });
}
