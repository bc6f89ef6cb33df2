import { attributesOf, type Ratings } from '@likeness/analyses/trials';
import type { Labels, TrialTable } from '@likeness/formats/data';
import { labelAt, labelsOf } from '@likeness/formats/tables';
import { trialTableCsv } from '@likeness/formats/trials';
import type { exportTrialsRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { loadRatings } from '../trials/load-ratings';

/** Every stored trial, with all that the scores add to it. One that cannot be joined keeps what it came with. */
function joinedTable(table: TrialTable, ratings: Ratings, placeOf: Int32Array): TrialTable {
  const { pairs, trials } = ratings;
  const filled = (own: Labels | undefined, joined: (place: number) => string | null): Labels =>
    labelsOf(
      Array.from(placeOf, (place, row) => (place >= 0 ? joined(place) : own && labelAt(own, row)) ?? ''),
    );
  const identities = (['probeIdentity', 'targetIdentity'] as const).map((side) => {
    const people = pairs[side];
    return [side, people ? filled(table[side], (place) => labelAt(people, trials.pair[place])) : table[side]];
  });
  const own = new Map(Object.entries(table.attributes));
  const attributes = attributesOf(ratings).filter(
    ({ level, column }) => level !== 'trial' || column !== 'exposure_ms',
  );
  return {
    ...table,
    ...Object.fromEntries(identities),
    same: table.same?.map((stated, row) =>
      placeOf[row] >= 0 ? pairs.same[trials.pair[placeOf[row]]] : stated,
    ),
    attributes: Object.fromEntries(
      attributes.map(({ name, valueAt }) => [name, filled(own.get(name), valueAt)]),
    ),
  };
}

const job: Job<typeof exportTrialsRun> = async ({ withExcluded, ...choice }, context) => {
  const { table, ratings, rows, participants, measuredExposureMs, basis } = await loadRatings(
    choice,
    context,
    { withExcluded },
  );
  const placeOf = new Int32Array(table.count).fill(-1);
  rows.forEach((row, place) => (placeOf[row] = place));
  const joined = joinedTable(table, ratings, placeOf);

  const extra = new Map<string, Labels | Float64Array>();
  if (measuredExposureMs.some((ms, row) => ms >= 0 && ms !== table.exposureMs?.[row]))
    extra.set('measured_exposure_ms', measuredExposureMs);
  if (withExcluded) {
    const { names, codes } = labelsOf(participants.map(({ exclusionReason }) => exclusionReason ?? ''));
    extra.set('exclusion_reason', { names, codes: table.participant.codes.map((person) => codes[person]) });
  }
  for (const { name, scores } of ratings.algorithms) {
    extra.set(
      name,
      new Float64Array(placeOf).map((place) => scores[ratings.trials.pair[place]] ?? NaN),
    );
  }
  // An export that was imported again holds these columns as attributes.
  joined.attributes = Object.fromEntries(
    Object.entries(joined.attributes).filter(([name]) => !extra.has(name)),
  );
  const chunks = Array.from(trialTableCsv(joined, Object.fromEntries(extra)), (text) => Buffer.from(text));
  return { result: { basis }, files: new Map([['trials.csv', Buffer.concat(chunks)]]) };
};

export default job;
