import { expect, it } from 'vitest';
import { compareWithPeople } from '../comparison';
import { ratingsOf } from '../trials/testing/ratings-of';
import { study } from '../trials/testing/study';
import { analyseFusion } from './analyse-fusion';

const rows = study({ people: 5, algorithms: { a: 2 } });

it('starts from the plain AUCs, and gains from each independent judge', () => {
  const { humans, algorithms } = compareWithPeople(ratingsOf(rows)).conditions[0].overall;
  const [alone, together] = analyseFusion(ratingsOf(rows)).series.map(({ points }) =>
    points.map(({ auc }) => auc),
  );
  expect(alone[0]).toBeCloseTo(humans.meanAuc!, 2);
  expect(together[0]).toBeCloseTo(algorithms[0].auc!, 2);
  expect(alone).toHaveLength(5);
  expect(alone).toEqual(alone.toSorted());
  expect(together[1]).toBeGreaterThan(Math.max(alone[0], together[0]));
});

it("depends neither on the algorithm's units nor on row order", () => {
  const rescaled = rows.map((row) => ({ ...row, scores: { a: 1024 * row.scores.a } })).reverse();
  expect(analyseFusion(ratingsOf(rescaled), { teams: 10 })).toEqual(
    analyseFusion(ratingsOf(rows), { teams: 10 }),
  );
});

it('needs two pairs of each class', () => {
  expect(() => analyseFusion(ratingsOf(study({ pairs: 3 })))).toThrow('Fusion needs two match');
});
