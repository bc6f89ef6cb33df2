import { estimateMean } from '@likeness/stats/people';
import { fsum } from 'd3-array';
import { saidSame, splitByParticipant, type Ratings } from '../trials';
import type { ParticipantMean } from './result';

/** One number from some of a participant's answered trials, or null where they cannot give it. */
export type Measure = (rows: Int32Array) => number | null;

export function isCorrect({ scale, pairs, trials }: Ratings, row: number): boolean {
  return saidSame(scale, trials.rating[row]) === (pairs.same[trials.pair[row]] === 1);
}

export function meanCorrectRt(ratings: Ratings): Measure {
  return (rows) => {
    const times = [...rows]
      .filter((row) => isCorrect(ratings, row))
      .map((row) => ratings.trials.rtMs?.[row] ?? NaN)
      .filter(Number.isFinite);
    return times.length > 0 ? fsum(times) / times.length : null;
  };
}

/** The measure for each participant who has one, by name. */
export function perParticipant(ratings: Ratings, rows: Int32Array, measure: Measure): Map<string, number> {
  return new Map(
    splitByParticipant(ratings, rows).flatMap((person) => {
      const value = measure(person.rows);
      return value === null ? [] : [[person.name, value] as const];
    }),
  );
}

export function meanOverParticipants(
  ratings: Ratings,
  rows: Int32Array,
  measure: Measure,
): ParticipantMean | null {
  const values = [...perParticipant(ratings, rows, measure).values()];
  return values.length > 0 ? { participants: values.length, ...estimateMean(values) } : null;
}
