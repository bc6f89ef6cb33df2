import { bisectLeft, bisectRight } from 'd3-array';

/** Judgements from the least alike to the most. Tied ones form a block. */
export interface Ranking {
  order: Int32Array;
  /** Where in `order` each block ends, exclusive. */
  blockEnds: number[];
}

/** Whole numbers with the order and the ties of `values`, so that subsets can be ranked by a native sort. */
export function denseRanks(values: Float64Array): Int32Array {
  const distinct = Float64Array.from(new Set(values)).sort();
  return new Int32Array(values.length).map((_, index) => bisectLeft(distinct, values[index]));
}

/** Each value's place between 0 and 1, ties sharing their middle. */
export function relativeRanks(values: Float64Array): Float64Array {
  const sorted = values.toSorted();
  return values.map(
    (value) => (bisectLeft(sorted, value) + bisectRight(sorted, value)) / (2 * values.length),
  );
}

/** Ranks whole numbers of at least 0. */
export function rank(levels: Int32Array): Ranking {
  const count = levels.length;
  const keys = new Float64Array(count);
  for (let index = 0; index < count; index++) keys[index] = levels[index] * count + index;
  keys.sort();
  const order = new Int32Array(count);
  const blockEnds: number[] = [];
  for (let place = 0; place < count; place++) {
    order[place] = keys[place] - Math.floor(keys[place] / count) * count;
    if (place > 0 && levels[order[place]] !== levels[order[place - 1]]) blockEnds.push(place);
  }
  if (count > 0) blockEnds.push(count);
  return { order, blockEnds };
}

/**
 * Hands the scores, in their own order, a person's sorted ratings of the same pairs. Equal scores
 * all get their middle rating, the higher one where the middle falls between two.
 */
export function onScaleOf(scores: Ranking, ratings: Ranking): Ranking {
  const blockEnds: number[] = [];
  let start = 0;
  let rating = 0;
  for (const end of scores.blockEnds) {
    const before = rating;
    while (ratings.blockEnds[rating] <= (start + end) >> 1) rating++;
    if (start > 0 && rating !== before) blockEnds.push(start);
    start = end;
  }
  blockEnds.push(start);
  return { order: scores.order, blockEnds };
}
