import { spearman } from '@likeness/stats/correlation';
import { relativeRanks } from '@likeness/stats/people';
import * as z from 'zod';
import { oneConditionParameters } from '../people';
import { labelAt } from '../scores';
import { alikeness, byName, chooseCondition, meanRatings, similarities, type Ratings } from '../trials';
import type { DisagreementResult, PairDisagreement } from './result';

export const disagreementParameters = oneConditionParameters.extend({
  /** How many pairs to list for each algorithm. */
  limit: z.int().min(1).max(1000).default(20),
});

export type DisagreementParameters = z.input<typeof disagreementParameters>;

/** The pairs that the crowd and an algorithm rank furthest apart. Ranks need no common scale or threshold. */
export function findDisagreements(
  ratings: Ratings,
  parameters: DisagreementParameters = {},
): DisagreementResult {
  const { limit, ...choice } = disagreementParameters.parse(parameters);
  const { name: condition, rows } = chooseCondition(ratings, choice);
  const { names, same, probe, target } = ratings.pairs;
  const rated = meanRatings(ratings, rows).sort((a, b) => byName(names[a.pair], names[b.pair]));

  const algorithms = ratings.algorithms.map((algorithm) => {
    const shared = rated.filter(({ pair }) => !algorithm.unscored?.[pair]);
    const alike = similarities(algorithm);
    const people = Float64Array.from(shared, ({ mean }) => alikeness(ratings.scale, mean));
    const scores = Float64Array.from(shared, ({ pair }) => alike[pair]);
    const [peopleRanks, algorithmRanks] = [people, scores].map(relativeRanks);
    const gap = (index: number): number => peopleRanks[index] - algorithmRanks[index];
    const pairs = [...shared.keys()]
      .filter((index) => gap(index) !== 0)
      .sort((a, b) => Math.abs(gap(b)) - Math.abs(gap(a)))
      .slice(0, limit)
      .map((index): PairDisagreement => {
        const { pair, mean, ratings: count } = shared[index];
        return {
          pair: names[pair],
          probe: labelAt(probe, pair),
          target: labelAt(target, pair),
          same: same[pair] === 1,
          ratings: count,
          meanRating: mean,
          score: Number.isFinite(algorithm.scores[pair]) ? algorithm.scores[pair] : null,
          peopleRank: peopleRanks[index],
          algorithmRank: algorithmRanks[index],
          favours: gap(index) > 0 === (same[pair] === 1) ? 'people' : 'algorithm',
        };
      });
    return { name: algorithm.name, rankCorrelation: spearman(people, scores), pairs };
  });
  return { condition, pairs: rated.length, algorithms };
}
