import { FAR_GRID, localUnits, rank, resampledBand } from '@likeness/stats/people';
import { seededRandom } from '@likeness/stats/random';
import { drawnCurve, type Prepared } from '../people';
import type { Contestant } from './contest';
import type { AlgorithmComparison } from './result';

type OwnCurve = Pick<
  AlgorithmComparison,
  'failed' | 'unscored' | 'auc' | 'aucWithoutFailures' | 'curve' | 'band'
>;

/** An algorithm by itself on the rated pairs. They come in order of name, so that a seed fixes the band. */
export function ownCurve(
  { ratings, units }: Prepared,
  rated: Int32Array,
  { scores, unscored, alike, levels }: Contestant,
  seed: number | null,
): OwnCurve {
  const truthOf = (pairs: Int32Array): Uint8Array =>
    Uint8Array.from(pairs, (pair) => ratings.pairs.same[pair]);
  const curveOf = (pairs: Int32Array): ReturnType<typeof drawnCurve> =>
    drawnCurve(
      Float64Array.from(pairs, (pair) => (Number.isNaN(scores[pair]) ? NaN : alike[pair])),
      truthOf(pairs),
    );
  const scored = rated.filter((pair) => !unscored?.[pair]);
  const succeeded = scored.filter((pair) => !Number.isNaN(scores[pair]));
  const { auc, curve } = curveOf(scored);
  const of = (column: Int32Array): Int32Array => scored.map((pair) => column[pair]);
  const band =
    seed === null || auc === null
      ? []
      : resampledBand(
          rank(of(levels)),
          truthOf(scored),
          localUnits(of(units[0]), of(units[1])),
          seededRandom(seed, 'band'),
        );
  return {
    failed: scored.length - succeeded.length,
    unscored: rated.length - scored.length,
    auc,
    aucWithoutFailures: succeeded.length === scored.length ? auc : curveOf(succeeded).auc,
    curve,
    band: band.map(([low, high], step) => ({ far: FAR_GRID[step], low, high })),
  };
}
