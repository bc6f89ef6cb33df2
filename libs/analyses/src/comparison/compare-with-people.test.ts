import { seededRandom, shuffled } from '@likeness/stats/random';
import { groups, mean, sum, variance } from 'd3-array';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ratingsOf } from '../trials/testing/ratings-of';
import { study } from '../trials/testing/study';
import { compareWithPeople } from './compare-with-people';
import { rule } from './verdicts';

const panelOf = (ratings, bands = false) => compareWithPeople(ratings, { bands }).conditions[0].overall;

function plainAuc(trials, key) {
  const [matches, nonMatches] = [true, false].map((truth) => trials.filter(({ same }) => same === truth));
  return mean(matches.flatMap((m) => nonMatches.map((n) => (Math.sign(m[key] - n[key]) + 1) / 2))) ?? NaN;
}

/** The method exactly as it is written down, deleting each unit in turn. */
function plainTest(rows, unitsOf) {
  const people = groups<any, string>(rows, (row) => row.participant)
    .map(([, trials]) => {
      const scores = trials.map(({ scores }) => (Number.isNaN(scores.a) ? -1 : scores.a));
      const sorted = scores.toSorted((a, b) => a - b);
      const ratings = trials.map(({ rating }) => rating).sort((a, b) => a - b);
      const middle = (score) => Math.ceil((sorted.indexOf(score) + sorted.lastIndexOf(score)) / 2);
      return trials.map((trial, at) => ({ ...trial, handed: ratings[middle(scores[at])] }));
    })
    .filter((trials) => !Number.isNaN(plainAuc(trials, 'rating')));
  const effect = (trials) => plainAuc(trials, 'handed') - plainAuc(trials, 'rating');
  const units = [...new Set(people.flat().flatMap(unitsOf))];
  const [R, U] = [people.length, units.length];
  const products = sum(units, (unit) => {
    const J = people.map(
      (own) => effect(own.filter((row) => !unitsOf(row).includes(unit))) - effect(own) || 0,
    );
    return sum(J) ** 2 - sum(J, (j) => j * j);
  });
  const S = variance(people.map(effect))! / R;
  const C = Math.max(0, (((U - 1) / U) * products) / (R * (R - 1)));
  const df = (S + C) ** 2 / (S ** 2 / (R - 1) + C ** 2 / (U - 1));
  return { difference: mean(people.map(effect))!, standardError: Math.sqrt(S + C), df };
}

describe('compareWithPeople', () => {
  it('agrees with the plain jackknife, over identities and over pairs', async () => {
    const pair = fc.record({
      identities: fc.tuple(fc.nat(4), fc.nat(4)),
      same: fc.boolean(),
      a: fc.constantFrom(NaN, 0, 1, 2, 3, 4, 5, 6),
    });
    const trial = fc.record({
      participant: fc.nat(3),
      pair: fc.nat(11),
      rating: fc.integer({ min: 1, max: 5 }),
    });
    const pairs = fc.array(pair, { minLength: 12, maxLength: 12 });
    await fc.assert(
      fc.property(
        pairs,
        fc.array(trial, { minLength: 20, maxLength: 50 }),
        fc.boolean(),
        (pairs, trials, known) => {
          const rows = trials.map((trial) => {
            const {
              same,
              a,
              identities: [one, other],
            } = pairs[trial.pair];
            const identities = [one, same ? one : (one + 1 + other) % 6];
            return { ...trial, same, scores: { a }, identities: known ? identities : undefined };
          });
          const expected = plainTest(rows, (row) => row.identities ?? [row.pair]);
          fc.pre(expected.standardError > 1e-6);
          const [actual] = panelOf(ratingsOf(rows)).algorithms;
          for (const [key, value] of Object.entries(expected)) expect(actual[key]).toBeCloseTo(value, 8);
        },
      ),
    );
  });

  const rows = study({ pairs: 160, algorithms: { strong: 4, equal: 2, weak: 0.3 } });

  it('finds the better and the worse algorithm, and says where each leads', () => {
    const { algorithms, headline } = panelOf(ratingsOf(rows), true);
    expect(algorithms.map(({ verdict }) => verdict)).toEqual(['better', 'undecided', 'worse']);
    expect(headline).toBe(
      'strong is more accurate than people; weak is less accurate than people; equal cannot be told apart from people.',
    );
    expect(algorithms[0].leads[0][0]).toBe(0);
    expect(algorithms[2].leads).toEqual([]);
    const { low, high } = algorithms[2].band[50];
    expect(high - low).toBeGreaterThan(0.1);
    expect(algorithms[2].curve.findLast(({ far }) => far <= 0.5)!.verificationRate).toSatisfy(
      (rate) => rate > low && rate < high,
    );
  });

  it('gives plain data that does not depend on row order', () => {
    const [a, b] = [rows, shuffled(rows, seededRandom(1))].map((own) =>
      compareWithPeople(ratingsOf(own), { by: 'difficulty' }),
    );
    const rounded = (result) =>
      JSON.stringify(result, (_, v) => (typeof v === 'number' ? v.toPrecision(9) : v));
    expect(rounded(b)).toBe(rounded(a));
    expect(JSON.parse(JSON.stringify(a))).toEqual(a);
  });

  it('reads distances as the reverse of similarities', () => {
    const ratings = ratingsOf(rows);
    const algorithms = ratings.algorithms.map((one) => ({
      ...one,
      direction: 'distance',
      scores: one.scores.map((s) => -s),
    }));
    expect(panelOf({ ...ratings, algorithms })).toEqual(panelOf(ratings));
  });

  it('gives no verdict to the algorithm that chose the pairs, and leaves it out of the adjustment', () => {
    const ratings = ratingsOf(rows);
    ratings.algorithms[1].chosePairs = true;
    const [strong, equal, weak] = panelOf(ratings).algorithms;
    expect(equal).toMatchObject({
      verdict: null,
      p: null,
      note: expect.stringContaining('chosen by its own'),
    });
    expect(Math.min(strong.p!, weak.p!)).toBe(2 * Math.min(strong.unadjustedP!, weak.unadjustedP!));
  });

  it('compares an algorithm with people only on the pairs that it was given', () => {
    const ratings = ratingsOf(rows);
    ratings.algorithms[0].unscored = ratings.pairs.same.map((_, pair) => Number(pair >= 100));
    const { difference, auc, standardError } = panelOf(ratingsOf(rows.filter(({ pair }) => pair < 100)))
      .algorithms[0];
    expect(panelOf(ratings).algorithms[0]).toMatchObject({
      difference,
      auc,
      standardError,
      unscored: 60,
      failed: 0,
    });
  });

  it('keeps exposure times apart unless asked, but not a frame of jitter', () => {
    const brief = study({ people: 3, prefix: 'q' }).map((row, at) => ({
      ...row,
      exposureMs: [500, 500, 517, 483][at % 4],
    }));
    const ratings = ratingsOf([...brief, ...study({ extra: { exposureMs: NaN } })]);
    const people = (pool) =>
      compareWithPeople(ratings, { pool }).conditions.map((one) => [
        one.condition,
        one.overall.humans.participants,
      ]);
    expect(people(false)).toEqual([
      ['unlimited', 8],
      ['500 ms', 3],
    ]);
    expect(people(true)).toEqual([[null, 11]]);
  });

  it('gives no verdict against one participant', () => {
    expect(panelOf(ratingsOf(study({ people: 1, algorithms: { a: 4 } }))).algorithms[0].verdict).toBeNull();
  });

  it('with few pairs a person, calls an algorithm worse only if its plain scores are too', () => {
    const effect = (p) => ({ mean: -0.05, test: { p } });
    const verdict = (medianPairs, p) =>
      rule([{ participants: 50, medianPairs, onScale: effect(0.01), plain: effect(p) } as any])[0].verdict;
    expect([verdict(29, 0.2), verdict(29, 0.01), verdict(30, 0.2)]).toEqual(['undecided', 'worse', 'worse']);
  });
});
