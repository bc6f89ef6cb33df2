import { areaUnder, equalErrorRate, rateAtFar, rocCurve } from '@likeness/stats/curves';
import { seededRandom, shuffled } from '@likeness/stats/random';
import { sum } from 'd3-array';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classesOf, plainAuc, plainEer, plainPoint, plainRate } from '../scores/testing/plain';
import {
  algorithm,
  listOf,
  matrixOf,
  onDisk,
  photosOf,
  rowsOf,
  simulatedScore,
  twoClasses,
} from '../scores/testing/tables';
import { analyseRoc } from './analyse-roc';

const roc = (matches, nonMatches, options = {}, rest = {}) =>
  analyseRoc(...twoClasses(matches, nonMatches, rest), options);
const corners = ({ points }) => points.map(({ far, verificationRate }) => [far, verificationRate]);

describe('conventions', () => {
  test('tied scores move as one block and count one half', async () => {
    const result = await roc([5, 5, 4, 2], [5, 3, 1, 1]);
    expect(result.auc).toBe(0.75);
    expect(corners(result)[1]).toEqual([0.25, 0.5]);
    expect(await roc([2, 5, 4, 5], [1, 3, 1, 5])).toEqual(result);
  });

  test('equal scores give chance, with an interval of some width', async () => {
    const result = await roc([1, 1], [1, 1]);
    expect(result).toMatchObject({ auc: 0.5, eer: 0.5 });
    expect(result.aucInterval![0]).toBeLessThan(0.5);
  });

  test('scores keep their last bit', async () => {
    expect((await roc([1 + 2 ** -52], [1])).auc).toBe(1);
  });

  test('the curve runs from (0, 0) to (1, 1)', async () => {
    expect(corners(await roc([0.9], [0.1]))).toEqual([
      [0, 0],
      [0, 1],
      [1, 1],
    ]);
  });

  test('a declared direction is never overridden', async () => {
    expect((await roc([0.1, 0.2], [0.8, 0.9])).auc).toBe(0);
    const asDistances = await roc([0.1, 0.2], [0.8, 0.9], {}, { direction: 'distance' });
    expect(asDistances).toMatchObject({ auc: 1, atFar: [{ threshold: 0.2 }, {}, {}] });
  });

  test('undeclared scores are similarities unless the whole interval is below one half', async () => {
    const low = Array.from({ length: 30 }, (_, i) => i);
    const high = low.map((score) => score + 20);
    expect(await roc(high, low, {}, { direction: null })).toMatchObject({ directionAssumed: true });
    expect((await roc([1, 3], [2, 4], {}, { direction: null })).auc).toBe(0.25);
    await expect(roc(low, high, { intervals: false }, { direction: null })).rejects.toThrow(
      'look like distances',
    );
    const mostlyFailed = await roc([...high, ...Array(90).fill(NaN)], low, {}, { direction: null });
    expect(mostlyFailed.auc).toBeLessThan(0.3);
  });

  test('the equal error rate is where the straight-line curve crosses', async () => {
    expect((await roc([0.9, 0.8, 0.4], [0.7, 0.3, 0.2, 0.1])).eer).toBe(0.25);
    expect((await roc([3, 4], [1, 2])).eer).toBe(0);
  });

  test('a repeated false accept rate gives its highest verification rate', async () => {
    const { atFar } = await roc([0.9, 0.6, 0.5], [0.7, 0.3, 0.2, 0.1], { fars: [0.25] });
    expect(atFar[0]).toMatchObject({
      verificationRate: 1,
      threshold: 0.5,
      achievedFar: 0.25,
      resolvable: true,
    });
  });

  test('a target too small for the data is not resolvable', async () => {
    const { atFar } = await roc([0.9, 0.8, 0.4], [0.7, 0.3, 0.2, 0.1], { fars: [0.001] });
    expect(atFar[0]).toMatchObject({
      verificationRate: 2 / 3,
      acceptedNonMatches: 0,
      threshold: 0.8,
      resolvable: false,
    });
  });

  test.each([
    [[0.9, 0.8, NaN], [0.1, 0.2], {}],
    [[0.9, 0.8, 99], [0.1, 0.2], { failureCodes: [99] }],
    [[0.1, 0.2, -1], [0.8, 0.9], { failureCodes: [-1], direction: 'distance' }],
  ])('a failure in %j ranks below every score', async (matches, nonMatches, rest) => {
    const result = await roc(matches, nonMatches, {}, rest);
    expect(result).toMatchObject({
      failed: 1,
      matches: 3,
      auc: 2 / 3,
      withoutFailures: { auc: 1, matches: 2 },
    });
  });

  test('a failure code finds its float32 score', async () => {
    const [pairs] = twoClasses([0, 0], [0]);
    const scores = algorithm(Float32Array.of(1, -0.1, -1), { failureCodes: [-0.1] });
    expect((await analyseRoc(pairs, scores)).failed).toBe(1);
  });

  test('large counts do not overflow', async () => {
    const evens = Array.from({ length: 50_000 }, (_, k) => 2 * k);
    const { auc, aucInterval } = await roc(
      evens.map((score) => score + 1),
      evens,
    );
    expect(auc).toBeCloseTo(0.50001, 12);
    expect(aucInterval![1] - aucInterval![0]).toBeCloseTo(0.00716, 4);
  });

  test('one class alone is an error that says so', async () => {
    await expect(roc([1, 2], [])).rejects.toThrow('only one class: 2 match pairs and 0 non-match pairs');
  });
});

test('any scores give the figures of the plain definitions', async () => {
  const score = fc.oneof(
    fc.integer({ min: -2, max: 2 }),
    fc.double(),
    fc.float(),
    fc.constantFrom(NaN, -0, 1e-320),
  );
  const scores = fc.array(
    score.filter((x) => Math.abs(x) !== Number.MAX_VALUE),
    { minLength: 1, maxLength: 40, size: 'max' },
  );
  await fc.assert(
    fc.property(
      scores,
      scores,
      fc.constantFrom(0, 0.1, 0.25, 0.5, 1),
      fc.boolean(),
      async (same, different, far, flip) => {
        const own = (values) => values.map((value) => (flip ? -value : value));
        const result = await roc(
          own(same),
          own(different),
          { fars: [far] },
          flip ? { direction: 'distance' } : {},
        );
        expect(result.auc).toBeCloseTo(plainAuc(same, different), 12);
        expect(result.eer).toBeCloseTo(plainEer(same, different), 12);
        expect(result.atFar[0].verificationRate).toBe(plainRate(same, different, far));
        expect(result.failed).toBe([...same, ...different].filter(Number.isNaN).length);
        expect(JSON.parse(JSON.stringify(result))).toEqual(result);
        const small = rocCurve(same, different);
        expect([areaUnder(small), equalErrorRate(small)]).toEqual([
          result.auc,
          expect.closeTo(result.eer, 12),
        ]);
        expect(rateAtFar(small, far).verificationRate).toBe(result.atFar[0].verificationRate);
      },
    ),
    { numRuns: 200 },
  );
});

describe.each(
  [
    ['overlapping', (z) => z],
    ['heavily tied', (z) => Math.round(2 * z)],
    ['spread over many orders of magnitude', (z) => Math.exp(80 * z)],
    ['crowded far from zero', (z) => 1e6 + z * 1e-8],
    ['float32', Math.fround],
    ['mostly one number', (z) => (Math.abs(z) < 2 ? 0.123456 : z)],
    ['sometimes far out', (z) => (Math.abs(z) > 2.9 ? z * 1e300 : z)],
  ].flatMap(([kind, transform]): any[] => [
    [kind, 20_000, transform],
    [kind, 2000, transform],
  ]),
)('many scores that are %s, with %i matches', (_, matchCount, transform) => {
  const random = seededRandom(1);
  const draw = (count, shift) =>
    Array.from({ length: count }, () => transform(shift + 3 * (random() - random())));
  const [same, different] = [draw(matchCount, 1), draw(100_000, 0)];

  test.each(['similarity', 'distance'])(
    'have exact figures, points and histogram as a %s',
    async (direction) => {
      const sign = direction === 'distance' ? -1 : 1;
      const own = [same, different].map((scores) => scores.map((score) => sign * score));
      const result = await roc(own[0], own[1], { intervals: false }, { direction });
      const curve = rocCurve(same, different);
      expect(result.auc).toBe(areaUnder(curve));
      expect(result.eer).toBeCloseTo(equalErrorRate(curve), 12);
      expect(result.atFar[0].verificationRate).toBe(rateAtFar(curve, 0.001).verificationRate);
      expect(result.points.length).toBeLessThan(1500);
      for (const { threshold, ...point } of result.points.filter((_, i) => i % 97 === 3)) {
        expect(point).toEqual(plainPoint(same, different, sign * threshold!));
      }
      const { edges, nonMatches, matches } = result.histogram;
      expect([sum(matches), sum(nonMatches)]).toEqual([same.length, different.length]);
      const bin = Math.floor((edges.length - 1) / 2);
      const top = bin === edges.length - 2 ? Infinity : edges[bin + 1];
      expect(nonMatches[bin]).toBe(own[1].filter((score) => score >= edges[bin] && score < top).length);
    },
  );
});

test('more ties than a cell of the sieve can count are all counted', async () => {
  const different = Array.from({ length: 300_000 }, (_, i) => (i % 3 ? 0.1234 : Math.sin(i)));
  const same = [0.5, 0.2, -0.5, NaN];
  different[7] = NaN;
  expect((await roc(same, different, { intervals: false })).auc).toBe(areaUnder(rocCurve(same, different)));
});

test('thinned points keep the shape on a log axis', async () => {
  const random = seededRandom(2);
  const draw = (count, scale) => Array.from({ length: count }, () => -scale * Math.log(random()));
  const [same, different] = [draw(5000, 5), draw(200_000, 1)];
  const { points } = await roc(same, different, { intervals: false });
  const curve = rocCurve(same, different);
  for (const far of [1e-5, 3e-5, 1e-4, 1e-3, 0.01, 0.3]) {
    const drawn = points.findLast((point) => point.far <= far)!.verificationRate;
    expect(rateAtFar(curve, far).verificationRate - drawn).toBeLessThan(0.006);
  }
});

describe('matrices', () => {
  const photos = photosOf(12, 4);
  const score = simulatedScore(1);

  test('a matrix without its self-comparisons equals the list of its pairs, in any order', async () => {
    const result = await analyseRoc(...matrixOf(photos, photos, score));
    expect(result).toMatchObject({ matches: 12 * 4 * 3, nonMatches: 48 * 44, identities: 12, failed: 0 });
    expect(await analyseRoc(...listOf(shuffled(rowsOf(photos, photos, score), seededRandom(1))))).toEqual(
      result,
    );
    expect(
      await analyseRoc(...matrixOf(shuffled(photos, seededRandom(2)), photos.toReversed(), score)),
    ).toEqual(result);
  });

  test('a mask gives the truth and leaves pairs out, which are no failures', async () => {
    const mask = Uint8Array.of(0xff, 0x7f, 0, 0x7f, 0xff, 0x7f);
    const scores = algorithm(onDisk(Float32Array.of(3, 1, NaN, 2.5, 2, 0)));
    const result = await analyseRoc({ layout: 'matrix', rows: 2, columns: 3, mask: onDisk(mask) }, scores);
    expect(result).toMatchObject({
      matches: 2,
      nonMatches: 3,
      failed: 0,
      auc: 5 / 6,
      intervalMethod: 'delong',
    });
  });

  test('a filter gives the result of the pairs that it keeps', async () => {
    const filter = {
      where: [{ attribute: 'Light', values: ['studio'], side: 'probe' as const }],
      sharing: ['sex'],
    };
    const rows = rowsOf(photos, photos, score);
    const kept = rows.filter(
      ({ attributes: a }) => a.probe_light === 'studio' && a.probe_sex === a.target_sex,
    );
    const expected = await analyseRoc(...listOf(kept));
    expect(expected.auc).toBeCloseTo(plainAuc(...(classesOf(kept) as [any, any])), 12);
    expect(await analyseRoc(...listOf(rows), { filter })).toEqual(expected);
    expect(await analyseRoc(...matrixOf(photos, photos, score), { filter })).toEqual(expected);
  });

  test('a filter that names nothing in the data says what there is', async () => {
    const filtered = async (attribute, value) =>
      analyseRoc(...matrixOf(photos, photos, score), { filter: { where: [{ attribute, values: [value] }] } });
    await expect(filtered('constructor', 'x')).rejects.toMatchObject({
      remedy: 'The attributes are: light, sex.',
    });
    await expect(filtered('sex', 'f')).rejects.toMatchObject({ remedy: 'Its values are: female, male.' });
  });

  test('threads reading a file agree with one thread reading memory', async () => {
    const side = (prefix) => ({
      names: Array.from({ length: 4000 }, (_, i) => prefix + i),
      identities: Array.from({ length: 4000 }, (_, i) => `person${i % 100}`),
      attributes: {},
    });
    const pairs = {
      layout: 'matrix' as const,
      rows: 4000,
      columns: 4000,
      probes: side('p'),
      targets: side('t'),
    };
    const values = new Float32Array(4000 * 4000);
    for (let i = 0; i < values.length; i++) {
      values[i] = Math.imul(i, 0x9e3779b1) / 2 ** 31 + (i % 100 === Math.floor(i / 4000) % 100 ? 0.5 : 0);
    }
    const progress: number[] = [];
    const threaded = await analyseRoc(pairs, algorithm(onDisk(values)), {
      onProgress: (done) => progress.push(done),
    });
    expect(threaded).toEqual(await analyseRoc(pairs, algorithm(values)));
    expect(threaded.auc).toBeCloseTo(1 - 0.75 ** 2 / 2, 2);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  });
});
