import { labelsOf } from '@likeness/formats/tables';
import { describe, expect, it } from 'vitest';
import { attributesOf, joinTrials } from '.';

const scale = { sureSame: 1, sureDifferent: 5 };
const labels = (text) => labelsOf(text.split(' '));
const trials = (more = {}): any => ({
  count: 4,
  participant: labels('a a b b'),
  pair: labels('x y y x'),
  rating: Float64Array.of(1, 5, NaN, 2),
  attributes: {},
  ...more,
});
const scores: any = {
  pairs: {
    layout: 'list',
    count: 3,
    same: Uint8Array.of(0, 1, 1),
    pair: labels('y z x'),
    attributes: { sex: labels('f f m') },
  },
  algorithms: [{ name: 's', direction: null, values: Float64Array.of(0.1, 0.5, -1), failureCodes: [-1] }],
};
const kinds = ({ problems }) => problems.map(({ kind, trials }) => [kind, trials]);

describe('joinTrials', () => {
  it('joins by name, and keeps a trial without a response', () => {
    const { ratings, problems } = joinTrials(trials(), scale, scores);
    expect(problems).toEqual([]);
    expect(ratings.pairs).toMatchObject({ names: ['x', 'y'], same: Uint8Array.of(1, 0) });
    expect([...ratings.algorithms[0].scores]).toEqual([NaN, 0.1]);
    expect([...ratings.trials.rating]).toEqual([1, 5, NaN, 2]);
  });

  it('finds photos that were all logged inside one folder, and no others', () => {
    const byPhotos = {
      ...scores,
      pairs: { ...scores.pairs, probe: labels('a b c'), target: labels('d e f') },
    };
    const logged = (probes) =>
      joinTrials(
        trials({ pair: undefined, probe: labels(probes), target: labels('x/y/f x/y/d x/y/d x/y/f') }),
        scale,
        byPhotos,
      );
    expect([...logged('x/y/c x/y/a x/y/a x/y/c').ratings.algorithms[0].scores]).toEqual([NaN, 0.1]);
    expect(kinds(logged('x/y/c x/y/a x/z/a x/y/c'))).toEqual([['unknown pair', 4]]);
  });

  it('goes by the photos where a pair name stands for other photos', () => {
    const named = { ...scores, pairs: { ...scores.pairs, probe: labels('a b c'), target: labels('d e f') } };
    const truths = (table, ...tables) => {
      const { pairs, trials } = joinTrials(table, scale, tables).ratings;
      return Array.from(trials.pair, (pair) => pairs.same[pair]);
    };
    const reused = { pair: labels('x y x y'), probe: labels('c a d f'), target: labels('f d a c') };
    expect(truths(trials(reused), named)).toEqual([1, 0, 0, 1]);
    expect(truths(trials({ ...reused, same: Int8Array.of(1, 0, 0, 1) }))).toEqual([1, 0, 0, 1]);
    const renumbered = { probe: labels('i/a i/c i/c i/a'), target: labels('i/d i/f i/f i/d') };
    expect(truths(trials(renumbered), named)).toEqual([0, 1, 1, 0]);
    const renamed = { probe: labels('x1 y1 y1 x1'), target: labels('x2 y2 y2 x2') };
    expect(truths(trials(renamed), named)).toEqual([1, 0, 0, 1]);
  });

  it('reports unknown pairs, disputed truths and ratings off the scale', () => {
    const bad = trials({
      pair: labels('w y y x'),
      same: Int8Array.of(1, 1, 0, -1),
      rating: Float64Array.of(1, 5, 0, 2),
    });
    const joined = joinTrials(bad, scale, scores);
    expect(kinds(joined)).toEqual([
      ['unknown pair', 1],
      ['truth conflict', 1],
      ['off scale', 1],
    ]);
    expect(joined.problems[0].message).toContain('participant "a", pair "w"');
    expect([...joined.ratings.trials.rating]).toEqual([2]);
  });

  it('joins several tables of scores, each with the pairs that it has', () => {
    const other = (same) => ({
      pairs: {
        layout: 'list',
        count: 1,
        same: Uint8Array.of(same),
        pair: labels('y'),
        probe: labels('y1'),
        attributes: { light: labels('dim') },
      },
      algorithms: [{ ...scores.algorithms[0], name: 't', values: Float64Array.of(7) }],
    });
    const { ratings } = joinTrials(trials(), scale, [scores, other(0)]);
    expect(ratings.algorithms[1]).toMatchObject({
      scores: Float64Array.of(NaN, 7),
      unscored: Uint8Array.of(1, 0),
    });
    expect(ratings.pairs.attributes.light).toEqual({ names: ['dim'], codes: Int32Array.of(-1, 0) });
    expect(ratings.pairs.probe).toEqual({ names: ['y1'], codes: Int32Array.of(-1, 0) });
    expect(kinds(joinTrials(trials(), scale, [scores, other(1)]))).toEqual([['truth conflict', 2]]);
  });

  it('can keep a pair that nobody scored, but only if the trials give its truth', () => {
    const table = trials({ pair: labels('v w y x'), same: Int8Array.of(1, -1, -1, -1) });
    const joined = joinTrials(table, scale, scores, { keepUnscored: true });
    expect(kinds(joined)).toEqual([['unknown pair', 1]]);
    expect(joined.ratings.pairs).toMatchObject({ names: ['v', 'y', 'x'], same: Uint8Array.of(1, 0, 1) });
  });

  it('without scores, reports trials that contradict each other or give no truth', () => {
    const joined = joinTrials(trials({ same: Int8Array.of(1, -1, -1, 0) }), scale);
    expect(kinds(joined)).toEqual([
      ['truth conflict', 2],
      ['no truth', 2],
    ]);
  });

  it('decides what each column describes, and keeps apart two of one name', () => {
    const attributes = { sex: labels('m m f f'), light: labels('1 2 2 1'), ['__proto__']: labels('1 2 3 4') };
    const found = attributesOf(joinTrials(trials({ attributes }), scale, scores).ratings);
    expect(found.map(({ name, level }) => [name, level])).toEqual([
      ['pair_sex', 'pair'],
      ['light', 'pair'],
      ['participant_sex', 'participant'],
      ['__proto__', 'trial'],
    ]);
  });

  it('takes values that differ only in case or a full stop for one', () => {
    const { ratings } = joinTrials(
      trials({ attributes: { group: labels('expert Expert. expert expert') } }),
      scale,
      scores,
    );
    const { level, valueAt } = attributesOf(ratings).find(({ name }) => name === 'group')!;
    expect([level, valueAt(1)]).toEqual(['participant', 'expert']);
  });

  it("finds a matrix's cells from photos shown either way round, with identities and attributes", () => {
    const probes = { names: ['p1'], identities: ['one'], attributes: { sex: labels('f') } };
    const targets = { names: ['t1', 't2'], identities: ['one', 'two'], attributes: { sex: labels('f m') } };
    const { ratings } = joinTrials(
      trials({ pair: undefined, probe: labels('p1 p1 t2 t1'), target: labels('t1 t2 p1 p1') }),
      scale,
      {
        pairs: { layout: 'matrix', rows: 1, columns: 2, probes, targets },
        algorithms: [{ ...scores.algorithms[0], values: Float64Array.of(9, 3) }],
      },
    );
    expect([...ratings.trials.pair]).toEqual([0, 1, 1, 0]);
    expect([...ratings.algorithms[0].scores]).toEqual([9, 3]);
    expect(ratings.pairs.targetIdentity).toEqual({ names: ['one', 'two'], codes: Int32Array.of(0, 1) });
    expect(ratings.pairs.attributes.sex.names).toEqual(['f', 'f and m']);
  });
});
