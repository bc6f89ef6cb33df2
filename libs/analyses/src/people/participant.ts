import { signalDetection, type Correction } from '@likeness/stats/people';
import { median } from 'd3-array';
import { answered, saidSame, type Ratings, type TrialGroup } from '../trials';
import { drawnCurve } from './drawn-curve';
import type { Prepared } from './observers';
import type { ParticipantResult } from './result';

type Detection = Omit<ParticipantResult, 'name' | 'missing' | 'auc' | 'medianRtMs' | 'curve'>;

const CURVE_STEPS = 100;

/** Signal detection on the answered trials `rows`. The rates are as observed; only d′ and criterion are corrected. */
export function detectionOf(
  { scale, pairs, trials }: Ratings,
  rows: Int32Array,
  correction: Correction,
): Detection {
  let [matches, hits, falseAlarms] = [0, 0, 0];
  for (const row of rows) {
    const same = pairs.same[trials.pair[row]];
    matches += same;
    if (!saidSame(scale, trials.rating[row])) continue;
    if (same) hits++;
    else falseAlarms++;
  }
  const nonMatches = rows.length - matches;
  const share = (count: number, total: number): number | null => (total > 0 ? count / total : null);
  return {
    matches,
    nonMatches,
    hitRate: share(hits, matches),
    falseAlarmRate: share(falseAlarms, nonMatches),
    accuracy: share(hits + nonMatches - falseAlarms, rows.length),
    ...(signalDetection({ hits, matches, falseAlarms, nonMatches }, correction) ?? {
      dPrime: null,
      criterion: null,
    }),
  };
}

/** The AUC and curve of some answered trials, taken together. */
export function ratingCurve(
  { ratings, alike }: Prepared,
  rows: Int32Array,
  steps?: number,
): ReturnType<typeof drawnCurve> {
  return drawnCurve(
    new Float64Array(rows.length).map((_, trial) => alike[rows[trial]]),
    new Uint8Array(rows.length).map((_, trial) => ratings.pairs.same[ratings.trials.pair[rows[trial]]]),
    steps,
  );
}

export function describeParticipant(
  prepared: Prepared,
  { name, rows }: TrialGroup,
  correction: Correction,
): ParticipantResult {
  const { ratings } = prepared;
  const responses = answered(ratings, rows);
  return {
    name,
    missing: rows.length - responses.length,
    ...detectionOf(ratings, responses, correction),
    medianRtMs: median(responses, (row) => ratings.trials.rtMs?.[row]) ?? null,
    ...ratingCurve(prepared, responses, CURVE_STEPS),
  };
}
