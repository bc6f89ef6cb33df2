import { joinTrials, splitByParticipant, allTrials, type JoinedTrials } from '@likeness/analyses/trials';
import type { Labels, RatingScale, TrialTable } from '@likeness/formats/data';
import { labelAt } from '@likeness/formats/tables';
import type { NewPair } from '@likeness/store/pairs';
import { hashOf } from '@likeness/store/runs';

export interface IncomingParticipant {
  name: string;
  attributes: Record<string, string>;
  importHash: string;
  /** Row numbers in `ratings.trials`. */
  trials: Int32Array;
}

/** A file's trials, sorted into participants and pairs. */
export interface IncomingTrials extends JoinedTrials {
  participants: IncomingParticipant[];
  /** One for each row of `ratings.pairs`. */
  pairs: NewPair[];
}

export function attributesAt(columns: Record<string, Labels>, row: number): Record<string, string> {
  const values = Object.entries(columns).map(([name, labels]) => [name, labelAt(labels, row)]);
  return Object.fromEntries(values.filter(([, value]) => value !== ''));
}

export function sortIncoming(table: TrialTable, scale: RatingScale): IncomingTrials {
  const joined = joinTrials(table, scale, [], { keepWithoutTruth: true });
  const { ratings, rows } = joined;
  const text = (labels: Labels | undefined, row: number): string | null =>
    (labels && labelAt(labels, row)) || null;

  const pairs: NewPair[] = [];
  ratings.trials.pair.forEach((pair, place) => {
    const row = rows[place];
    pairs[pair] ??= {
      name: text(table.pair, row),
      probe: text(table.probe, row),
      target: text(table.target, row),
      probeIdentity: text(ratings.pairs.probeIdentity, pair),
      targetIdentity: text(ratings.pairs.targetIdentity, pair),
      same: null,
      attributes: attributesAt(ratings.pairs.attributes, pair),
    };
    if ((table.same?.[row] ?? -1) >= 0) pairs[pair].same = ratings.pairs.same[pair] === 1;
  });

  // What a participant did, whatever the order of the rows and whichever other columns came with it.
  const describe = (row: number): string =>
    [
      text(table.pair, row),
      text(table.probe, row),
      text(table.target, row),
      table.rating[row],
      table.trial?.[row] || '',
      table.rtMs?.[row] || '',
      table.exposureMs?.[row] || '',
    ].join('\t');
  const participants = splitByParticipant(ratings, allTrials(ratings)).map(({ name, rows: trials }) => ({
    name,
    trials,
    attributes: attributesAt(ratings.participants.attributes, ratings.trials.participant[trials[0]]),
    importHash: hashOf([name, Array.from(trials, (place) => describe(rows[place])).sort()]),
  }));
  return { ...joined, participants, pairs };
}
