import { auc } from '@likeness/stats/curves';
import { shuffled, type Random } from '@likeness/stats/random';
import { range } from 'd3-array';
import { FEWEST_TO_FIT, fitScaling } from './scaling';

/** Pairs are numbered from 0, and higher values are more alike. */
export interface Panel {
  same: number[];
  /** Each person's one rating of each pair that they saw. */
  people: { pair: number; value: number }[][];
  /** Each algorithm's score for every pair. */
  algorithms: number[][];
  /** Every pair has at least this many ratings. */
  largestTeam: number;
}

/**
 * One random team of each size. The pairs are split in halves, and each half is scored with the scaling
 * fitted on the other. Returns AUCs by series (people alone, then with each algorithm) and team size from 0.
 */
export function drawTeams({ same, people, algorithms, largestTeam }: Panel, random: Random): number[][] {
  const classes = [1, 0].map((truth) =>
    shuffled(
      range(same.length).filter((pair) => same[pair] === truth),
      random,
    ),
  );
  const halves = [0, 1].map((half) => classes.map((pairs) => pairs.filter((_, place) => place % 2 === half)));
  const halfOf = new Uint8Array(same.length);
  for (const pair of halves[1].flat()) halfOf[pair] = 1;
  const outside = (half: number, ratings: Panel['people'][number]): number[] =>
    ratings.filter(({ pair }) => halfOf[pair] !== half).map(({ value }) => value);

  // totals[k][pair] sums the first k people in the queue who rated that pair.
  const totals = range(largestTeam + 1).map(() => new Float64Array(same.length));
  const raters = new Int32Array(same.length);
  const everyone = people.flat();
  const common = [0, 1].map((half) => fitScaling(outside(half, everyone)) ?? Number);
  for (const ratings of shuffled(people, random)) {
    const wanted = ratings.filter(({ pair }) => raters[pair] < largestTeam);
    if (wanted.length === 0) continue;
    const scalings = [0, 1].map((half) => {
      const fitting = outside(half, ratings);
      return (fitting.length >= FEWEST_TO_FIT && fitScaling(fitting)) || common[half];
    });
    for (const { pair, value } of wanted) {
      const size = ++raters[pair];
      totals[size][pair] = totals[size - 1][pair] + scalings[halfOf[pair]](value);
    }
  }

  const partners = algorithms.map((scores) => {
    const scalings = [1, 0].map((other) => fitScaling(halves[other].flat().map((pair) => scores[pair])));
    return scores.map((score, pair) => scalings[halfOf[pair]]?.(score) ?? 0);
  });
  return [null, ...partners].map((partner, series) =>
    totals.map((total, size) => {
      const fused = (pair: number): number =>
        size === 0 && partner
          ? Math.max(algorithms[series - 1][pair], -Number.MAX_VALUE)
          : total[pair] + (partner?.[pair] ?? 0);
      const [first, second] = halves.map(([matches, nonMatches]) =>
        auc(matches.map(fused), nonMatches.map(fused)),
      );
      return (first + second) / 2;
    }),
  );
}
