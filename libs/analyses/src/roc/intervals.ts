import {
  aucsInPairResamples,
  delongError,
  expandedTail,
  identityError,
  isInformative,
  logitInterval,
  percentileInterval,
  planIdentityResamples,
  ratesInIdentityResamples,
  ratesInPairResamples,
  symmetricInterval,
  wilsonInterval,
  type Interval,
} from '@likeness/stats/curve-intervals';
import { areaUnder, classSizes, rateAtFar, type Curve } from '@likeness/stats/curves';
import { DataError } from '@likeness/stats/errors';
import { seededRandom } from '@likeness/stats/random';
import type { OnProgress } from '../scores';
import { identityPass } from './identity-pass';
import type { Team } from './team';
import type { RocResult } from './types';

type AucFields = Pick<RocResult, 'aucStandardError' | 'intervalMethod' | 'identities'> & {
  aucInterval: Interval;
};

type Intervals = AucFields & Pick<RocResult, 'band'> & { atFar: Interval[] };

interface Estimate extends AucFields {
  resampledRates: Float64Array[];
  /** The share of the resamples to leave out at each end, if not the usual. */
  tail?: number;
  /** The independent units behind a verification rate: people with matches, or else match pairs. */
  units: number;
}

const MOST_BOOTSTRAP_DRAWS = 1e10;

/** Four a decade from the smallest that can be resolved, and then even steps. */
function bandFars(nonMatches: number): number[] {
  const fars = [0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1];
  for (let step = 5; 10 ** (step / 4) <= nonMatches; step++) fars.unshift(1 / 10 ** (step / 4));
  return fars;
}

export function delongInterval(curve: Curve): Interval {
  const [auc, error] = [areaUnder(curve), delongError(curve)];
  if (!isInformative(error)) return wilsonInterval(auc, Math.min(...Object.values(classSizes(curve))));
  const [low, high] = symmetricInterval(auc, error);
  return [Math.max(0, low), Math.min(1, high)];
}

function byPairs(curve: Curve, fars: number[], seed: number): Estimate {
  return {
    aucInterval: delongInterval(curve),
    aucStandardError: delongError(curve)?.value ?? null,
    intervalMethod: 'delong',
    identities: null,
    resampledRates: ratesInPairResamples(curve, fars, seededRandom(seed, 'pairs')),
    units: classSizes(curve).matches,
  };
}

async function byIdentities(
  team: Team,
  curve: Curve,
  fars: number[],
  seed: number,
  onProgress?: OnProgress,
): Promise<Estimate> {
  const identities = team.source.identities?.names.length ?? 0;
  const plan = planIdentityResamples(curve, identities, seededRandom(seed, 'identities'));
  const { people, weightsByBin } = await identityPass(team, curve, plan, onProgress);
  const [auc, error] = [areaUnder(curve), identityError(people.map((person) => person.influence))];
  const units = people.filter(({ matches }) => matches > 0).length;
  return {
    aucInterval: isInformative(error) ? logitInterval(auc, error) : wilsonInterval(auc, units),
    aucStandardError: error?.value ?? null,
    intervalMethod: 'identities',
    identities: people.length,
    resampledRates: ratesInIdentityResamples(curve, plan, weightsByBin, fars),
    tail: error ? expandedTail(people.length, error.df) : 0,
    units,
  };
}

/** Resamples of a rate of 0 or 1 barely vary, though the truth may be far off, so Wilson's interval widens them. */
function rateInterval(rate: number, resampled: Float64Array, units: number, tail?: number): Interval {
  const ends = [rate, ...percentileInterval(resampled, tail)];
  if (rate === 0 || rate === 1 || ends[1] === ends[2]) ends.push(...wilsonInterval(rate, units));
  return [Math.min(...ends), Math.max(...ends)];
}

export async function intervalsOf(
  team: Team,
  curve: Curve,
  targets: number[],
  seed: number,
  onProgress?: OnProgress,
): Promise<Intervals> {
  const band = bandFars(classSizes(curve).nonMatches);
  // The band comes first, so that its draws do not depend on the targets.
  const fars = [...new Set([...band, ...targets])];
  const { resampledRates, tail, units, ...aucFields } = team.source.identities
    ? await byIdentities(team, curve, fars, seed, onProgress)
    : byPairs(curve, fars, seed);
  const intervals = fars.map((far, i) =>
    rateInterval(rateAtFar(curve, far).verificationRate, resampledRates[i], units, tail),
  );
  return {
    ...aucFields,
    band: band.map((far, i) => ({ far, low: intervals[i][0], high: intervals[i][1] })),
    atFar: targets.map((far) => intervals[fars.indexOf(far)]),
  };
}

export function bootstrapInterval(curve: Curve, resamples: number, seed: number): Interval {
  const { matches, nonMatches } = classSizes(curve);
  if (resamples * (matches + nonMatches) > MOST_BOOTSTRAP_DRAWS) {
    throw new DataError(
      `${resamples} resamples of ${matches + nonMatches} pairs is more than the limit of 10,000 million draws.`,
      'Ask for fewer, or use the usual interval.',
    );
  }
  return percentileInterval(aucsInPairResamples(curve, resamples, seededRandom(seed, 'bootstrap')));
}
