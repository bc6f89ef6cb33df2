import { describe, expect, it } from 'vitest';
import { ratingsOf } from '../trials/testing/ratings-of';
import { study } from '../trials/testing/study';
import { analysePeople } from './analyse-people';

const rated = (participant, matches, nonMatches, set = '') => [
  ...matches.map((rating, n) => ({ participant, pair: `${set}m${n}`, same: true, rating })),
  ...nonMatches.map((rating, n) => ({ participant, pair: `${set}n${n}`, same: false, rating })),
];
const overall = (rows, scale?) => analysePeople(ratingsOf(rows, scale)).conditions[0].overall;

describe('analysePeople', () => {
  it('gives a perfect participant a d′ of 3.381', () => {
    const [person] = overall(rated('a', Array(10).fill(5), Array(10).fill(1))).participants;
    expect(person).toMatchObject({
      hitRate: 1,
      falseAlarmRate: 0,
      accuracy: 1,
      dPrime: expect.closeTo(3.381, 3),
    });
  });

  it('understates, when pooled, people who use the scale differently', () => {
    const { humans } = overall([...rated('a', [5, 5], [4, 4]), ...rated('b', [2, 2], [1, 1])]);
    expect(humans).toMatchObject({ meanAuc: 1, pooledAuc: 0.75, crowdAuc: 1 });
  });

  it('gives two perfect participants on disjoint halves a mean AUC of 1', () => {
    expect(overall([...rated('a', [5], [1], 'x'), ...rated('b', [4], [2], 'y')]).humans.meanAuc).toBe(1);
  });

  it('counts "don\'t know" as different, whichever way the scale runs', () => {
    const [person] = overall(rated('a', [1, 2, 3, 3], [3, 5]), {
      sureSame: 1,
      sureDifferent: 5,
    }).participants;
    expect(person).toMatchObject({ hitRate: 0.5, falseAlarmRate: 0, auc: 7 / 8 });
  });

  it('treats no response as missing data, and lists who saw only one class', () => {
    const { humans } = overall([...rated('a', [5, NaN], [1]), ...rated('b', [1], [NaN])]);
    expect(humans).toMatchObject({
      meanAuc: 1,
      trials: 3,
      missing: 2,
      participantsInMean: 1,
      leftOutOfMean: ['b'],
    });
  });

  it('averages interpolated verification rates', () => {
    const { humans } = overall([...rated('a', [5], [1]), ...rated('b', [3], [3])]);
    expect(humans.meanCurve.find(({ far }) => far === 0.2)!.verificationRate).toBeCloseTo(0.6, 12);
  });

  it('says so when only one class was rated', () => {
    expect(() => overall(rated('a', [5, 4], []))).toThrow('Only match pairs');
  });

  it('splits by an attribute in any letter case, and lists them for an unknown one', () => {
    const ratings = ratingsOf(study({}));
    const { groups } = analysePeople(ratings, { by: 'Sex' }).conditions[0];
    expect(groups.map(({ group, humans }) => [group, humans.participants])).toEqual([
      ['female', 4],
      ['male', 4],
    ]);
    expect(() => analysePeople(ratings, { by: 'constructor' })).toThrow(
      expect.objectContaining({ remedy: 'Choose one of: difficulty, sex.' }),
    );
  });
});
