import { describe, expect, it } from 'vitest';
import { ratingsOf } from '../trials/testing/ratings-of';
import { study } from '../trials/testing/study';
import { analyseExperiment, findExclusions, withoutParticipants } from '.';

const timed = (prefix, exposureMs, people = 8, seed = 1) =>
  study({ prefix, people, seed, extra: { exposureMs } });

describe('analyseExperiment', () => {
  it("finds O'Toole's factors by itself, and the effect of difficulty", () => {
    const [{ anova, dPrime }] = analyseExperiment(ratingsOf(study({ pairs: 200 }))).conditions;
    expect(anova).toMatchObject({ within: ['difficulty'], between: ['sex'], participants: 8 });
    expect(anova.effects[1].sentence).toMatch(/^difficulty: F\(1, 6\) = [\d.]+, p < 0.001/);
    expect(dPrime.map(({ level, mean }) => [level, Math.round(mean * 2) / 2])).toEqual([
      ['difficult', 1.5],
      ['easy', 2.5],
    ]);
  });

  it('lists a participant with an empty cell as left out', () => {
    const rows = study({}).filter((row) => row.participant !== 'p0' || row.ofPair.difficulty === 'easy');
    expect(analyseExperiment(ratingsOf(rows)).conditions[0].anova).toMatchObject({
      participants: 7,
      leftOut: ['p0'],
    });
  });

  it('makes exposure a between factor when each has its own people', () => {
    const { anova, contrasts } = analyseExperiment(
      ratingsOf([...timed('a', 2000), ...timed('b', 500, 5)]),
    ).across!;
    expect(anova).toMatchObject({ between: ['condition'], within: ['difficulty'], participants: 13 });
    expect(contrasts.map(({ conditions }) => conditions)).toEqual([['2 s', '500 ms']]);
  });

  it('makes it a within factor when the same people did both, where F is the paired t squared', () => {
    const { anova, contrasts } = analyseExperiment(
      ratingsOf([...timed('a', 2000), ...timed('a', 500, 8, 2)]),
    ).across!;
    expect(anova.within).toEqual(['condition', 'difficulty']);
    expect(anova.effects[0].f).toBeCloseTo(contrasts[0].t ** 2, 9);
  });

  it('refuses a between factor that changes within a participant', () => {
    expect(() => analyseExperiment(ratingsOf(study({})), { between: ['difficulty'] })).toThrow(
      'changes within',
    );
  });

  it('sees hits fall over the trials', () => {
    const rows = study({}).map((row) => ({
      ...row,
      trial: row.pair + 1,
      rating: row.pair > 40 && row.same ? 1 : row.rating,
    }));
    const { fatigue } = analyseExperiment(ratingsOf(rows)).conditions[0];
    expect(fatigue!.verificationRate.correlation).toMatchObject({
      df: 38,
      r: expect.toSatisfy((r) => r < -0.7),
    });
    expect(fatigue!.sentence).toContain('The verification rate fell');
  });
});

it('excludes the too fast and the unfinished, with reasons', () => {
  const rows = study({ people: 3, pairs: 4 }).map((row) => ({
    ...row,
    rtMs: row.participant === 'p1' ? 150 : 900,
    rating: row.participant === 'p2' && row.pair > 0 ? NaN : row.rating,
  }));
  expect(findExclusions(ratingsOf(rows))).toEqual([]);
  expect(findExclusions(ratingsOf(rows), { minMedianRtMs: 300, minTrials: 4 })).toEqual([
    { participant: 'p1', rule: 'too fast', reason: 'Median reaction time of 150 ms, under 300 ms.' },
    { participant: 'p2', rule: 'unfinished', reason: 'Answered 1 of 4 trials.' },
  ]);
  const { trials } = withoutParticipants(ratingsOf(rows), [{ participant: 'p1' }]);
  expect([...trials.rtMs!]).toEqual(Array(8).fill(900));
  const untimed = ratingsOf(rows.map(({ rtMs, ...row }) => row));
  expect(() => findExclusions(untimed, { minMedianRtMs: 300 })).toThrow(/No trial has a reaction time/);
});
