import { DataError } from '@likeness/stats/errors';
import { median } from 'd3-array';
import * as z from 'zod';
import { allTrials, answered, byName, keepTrials, splitByParticipant, type Ratings } from '../trials';
import type { Exclusion } from './result';

/** A rule that is null is not applied. */
export const exclusionParameters = z.object({
  /** Too fast: a median reaction time below this. */
  minMedianRtMs: z.number().positive().nullable().default(null),
  /** Unfinished: fewer answered trials than this. */
  minTrials: z.int().positive().nullable().default(null),
});

export type ExclusionParameters = z.input<typeof exclusionParameters>;

/** Who breaks which rule. Someone who breaks both is listed twice. */
export function findExclusions(ratings: Ratings, parameters: ExclusionParameters = {}): Exclusion[] {
  const { minMedianRtMs, minTrials } = exclusionParameters.parse(parameters);
  if (
    minMedianRtMs !== null &&
    ratings.trials.pair.length > 0 &&
    !ratings.trials.rtMs?.some(Number.isFinite)
  ) {
    throw new DataError(
      'No trial has a reaction time, so nobody can be found too fast.',
      'Call that column rt_ms or name it in a mapping, or leave the rule out.',
    );
  }
  const people = splitByParticipant(ratings, answered(ratings, allTrials(ratings)));
  const responses = new Map(people.map(({ name, rows }) => [name, rows]));
  return ratings.participants.names.toSorted(byName).flatMap((participant) => {
    const rows = responses.get(participant) ?? new Int32Array();
    const rt = median(rows, (row) => ratings.trials.rtMs?.[row]);
    const broken: Exclusion[] = [];
    if (minMedianRtMs !== null && rt !== undefined && rt < minMedianRtMs) {
      const reason = `Median reaction time of ${Math.floor(rt)} ms, under ${minMedianRtMs} ms.`;
      broken.push({ participant, rule: 'too fast', reason });
    }
    if (minTrials !== null && rows.length < minTrials) {
      broken.push({
        participant,
        rule: 'unfinished',
        reason: `Answered ${rows.length} of ${minTrials} trials.`,
      });
    }
    return broken;
  });
}

/** The same ratings without the trials of those excluded. */
export function withoutParticipants(ratings: Ratings, excluded: Pick<Exclusion, 'participant'>[]): Ratings {
  const names = new Set(excluded.map(({ participant }) => participant));
  const rest = keepTrials(
    ratings,
    (row) => !names.has(ratings.participants.names[ratings.trials.participant[row]]),
  );
  if (rest.trials.pair.length > 0) return rest;
  throw new DataError('The rules exclude every participant.', 'Loosen them.');
}
