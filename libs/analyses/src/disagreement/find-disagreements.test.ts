import { expect, it } from 'vitest';
import { ratingsOf } from '../trials/testing/ratings-of';
import { findDisagreements } from './find-disagreements';

it('lists the widest gaps in rank, and whom the truth favours', () => {
  const rows = [
    { pair: 'failed', same: true, rating: 1, scores: { a: NaN } },
    { pair: 'agreed', same: true, rating: 2, scores: { a: 0.7 } },
    { pair: 'near', same: false, rating: 4, scores: { a: 0.2 } },
    { pair: 'missed', same: true, rating: 5, scores: { a: 0.9 } },
  ].map((row) => ({ ...row, participant: 'p' }));
  const [{ pairs, rankCorrelation }] = findDisagreements(
    ratingsOf(rows, { sureSame: 1, sureDifferent: 5 }),
  ).algorithms;
  expect(pairs.map(({ pair, favours, score }) => [pair, favours, score])).toEqual([
    ['failed', 'people', null],
    ['missed', 'algorithm', 0.9],
  ]);
  expect(rankCorrelation).toBeCloseTo(-0.8, 12);
});
