import {
  aucDeletions,
  denseRanks,
  localUnits,
  rank,
  type AucDeletions,
  type LocalUnits,
  type Ranking,
} from '@likeness/stats/people';
import { DataError } from '@likeness/stats/errors';
import { alikeness, allTrials, answered, type Ratings } from '../trials';

/** What is worked out once for all groups. */
export interface Prepared {
  ratings: Ratings;
  /** For each trial: its rating with higher more alike, and the rank of that. */
  alike: Float64Array;
  levels: Int32Array;
  /** For each pair: its two identities, or else twice a number that is its own. */
  units: [Int32Array, Int32Array];
  identities: number;
}

/** One participant's answered trials, ready for the jackknife. */
export interface Observer {
  rows: Int32Array;
  pairs: Int32Array;
  same: Uint8Array;
  units: LocalUnits;
  ranking: Ranking;
  deletions: AucDeletions;
}

export function prepare(ratings: Ratings): Prepared {
  requireBothClasses(ratings);
  const { names, probeIdentity, targetIdentity } = ratings.pairs;
  const identities = probeIdentity?.names.length ?? 0;
  const [probes, targets] = [probeIdentity, targetIdentity].map(
    (labels) => labels?.codes ?? new Int32Array(names.length).fill(-1),
  );
  const unitsOf = (own: Int32Array, other: Int32Array): Int32Array =>
    own.map((code, pair) => (code >= 0 ? code : other[pair] >= 0 ? other[pair] : identities + pair));
  const alike = ratings.trials.rating.map((rating) => alikeness(ratings.scale, rating));
  return {
    ratings,
    alike,
    levels: denseRanks(alike.map((value) => value || 0)),
    units: [unitsOf(probes, targets), unitsOf(targets, probes)],
    identities,
  };
}

/** Null for someone who answered only one class. */
export function observe({ ratings, levels, units }: Prepared, rows: Int32Array): Observer | null {
  const pairs = rows.map((row) => ratings.trials.pair[row]);
  const same = new Uint8Array(rows.length).map((_, trial) => ratings.pairs.same[pairs[trial]]);
  if (!same.includes(0) || !same.includes(1)) return null;
  const own = localUnits(
    pairs.map((pair) => units[0][pair]),
    pairs.map((pair) => units[1][pair]),
  );
  const ranking = rank(rows.map((row) => levels[row]));
  return { rows, pairs, same, units: own, ranking, deletions: aucDeletions(ranking, same, own) };
}

export function requireBothClasses(ratings: Ratings): void {
  const rows = answered(ratings, allTrials(ratings));
  if (rows.length === 0) {
    throw new DataError('No trial has a rating.', 'Check which column holds the responses.');
  }
  for (const [truth, name] of ['non-match', 'match'].entries()) {
    if (rows.every((row) => ratings.pairs.same[ratings.trials.pair[row]] === truth)) {
      throw new DataError(
        `Only ${name} pairs were rated, and a ROC needs both classes.`,
        'Check the column that says which pairs show the same person.',
      );
    }
  }
}
