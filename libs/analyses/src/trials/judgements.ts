import type { RatingScale } from '@likeness/formats/data';
import { Adder } from 'd3-array';
import type { PairScores, Ratings } from './ratings';

/** A rating, turned if need be so that higher means more alike. */
export function alikeness({ sureSame, sureDifferent }: RatingScale, rating: number): number {
  return sureSame > sureDifferent ? rating : 0 - rating;
}

/** Only ratings nearer the "same" end count, so "don't know" is "different". */
export function saidSame(scale: RatingScale, rating: number): boolean {
  return alikeness(scale, rating) > alikeness(scale, (scale.sureSame + scale.sureDifferent) / 2);
}

/** Scores with higher more alike, and failures at minus infinity, below them all. */
export function similarities({ scores, direction }: PairScores): Float64Array {
  return scores.map((score) =>
    Number.isNaN(score)
      ? -Infinity
      : Math.max(direction === 'distance' ? 0 - score : score, -Number.MAX_VALUE),
  );
}

/** The mean rating of each pair among the answered trials `rows`. */
export function meanRatings(
  { trials }: Ratings,
  rows: Int32Array,
): { pair: number; mean: number; ratings: number }[] {
  // Exact sums keep equal means tied, whatever the order of the rows.
  const sums = new Map<number, { sum: Adder; ratings: number }>();
  for (const row of rows) {
    const total = sums.get(trials.pair[row]) ?? { sum: new Adder(), ratings: 0 };
    if (total.ratings++ === 0) sums.set(trials.pair[row], total);
    total.sum.add(trials.rating[row]);
  }
  // Rounding ties means of decimals too, such as (0.1 + 0.2) / 2 and 0.15.
  return [...sums].map(([pair, { sum, ratings }]) => ({
    pair,
    mean: Number((Number(sum) / ratings).toPrecision(14)),
    ratings,
  }));
}
