import { seededRandom } from '@likeness/stats/random';
import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { enlist, estimateOver, hitRateOver, isHit } from '.';
import { toyCollection, withPhotos } from './testing/toy-collection';

test('people with too few different photos are named and left out', () => {
  const all = toyCollection({ people: 3, photos: 4 });
  const photos = all.photos.with(0, { ...all.photos[1], id: 'copy', name: 'copy' });
  expect(enlist(withPhotos(all, photos), 4).summary).toEqual({
    people: ['p1', 'p2'],
    leftOut: [{ identity: 'p0', photos: 3, needed: 4 }],
    disputed: [],
  });
  expect(() => enlist(all, 5)).toThrow(/2 people with 5 different photos, and found 0 \(p0 has 4/);
});

test('a refusal names the setting to lower, and the largest value that works', () => {
  const all = toyCollection({ people: 3, photos: 4 });
  const setting = { name: 'the size', value: 19, least: 2 };
  const refusal = (text) => expect.objectContaining({ remedy: expect.stringContaining(text) });
  expect(() => enlist(withPhotos(all, all.photos.slice(1)), 20, { setting })).toThrow(
    refusal('lower the size to 3 or less. That takes in 2 of 3 people.'),
  );
  expect(() => enlist(all, 20, { setting: { ...setting, least: 4 } })).toThrow(refusal('Add photos. Copies'));
});

test('a tie or a failure counts against the probe, and a failure elsewhere does not', () => {
  const hit = (...scores) => isHit(Float64Array.from(scores), 0);
  expect([hit(2, 1), hit(1, 1), hit(NaN, 1), hit(NaN, NaN), hit(1, NaN)]).toEqual([
    true,
    false,
    false,
    false,
    true,
  ]);
});

test("the interval of a mean is Student's", () => {
  expect(estimateOver([1, 2, 3, 4, 5]).interval).toEqual([
    expect.closeTo(1.0368, 4),
    expect.closeTo(4.9632, 4),
  ]);
});

test('hit rates of 0 and 1 have intervals of some width', () => {
  expect(hitRateOver([1, 1, 1], 60).interval[0]).toBeLessThan(0.9);
  expect(hitRateOver([0], 20).interval[1]).toBeGreaterThan(0.1);
});

test('the interval of a hit rate covers the truth when people differ', () => {
  const random = seededRandom(1);
  const covered = range(1000).filter(() => {
    const abilities = range(15).map(() => 0.6 + 0.4 * random());
    const rates = abilities.map((ability) => range(20).filter(() => random() < ability).length / 20);
    const [low, high] = hitRateOver(rates, 300).interval;
    return low <= 0.8 && high >= 0.8;
  });
  expect(covered.length).toBeGreaterThan(925);
  expect(covered.length).toBeLessThan(985);
});
