import { expect, test } from 'vitest';
import { toyCollection, withPhotos } from '../study-design/testing/toy-collection';
import { matcherScores } from '.';

const collection = toyCollection({ people: 3, photos: 3, signal: 100, noise: 20 });

test('all pairs make a matrix with attributes, in which copies never meet', async () => {
  const copy = { ...collection.photos[0], id: 'copy', name: 'copy', attributes: { constructor: 'yes' } };
  const { pairs, algorithms } = await matcherScores(withPhotos(collection, [...collection.photos, copy]));
  expect(pairs).toMatchObject({ layout: 'matrix', rows: 10, columns: 10 });
  expect([...pairs.mask.subarray(0, 5)]).toEqual([0, 0, 0xff, 0xff, 0x7f]);
  expect([...pairs.probes.attributes.constructor.codes.subarray(0, 2)]).toEqual([0, -1]);
  expect(algorithms[0].direction).toBe('distance');
  expect(algorithms[0].values[1]).toBeCloseTo(0, 2);
});

test('probes are kept out of the averages that they are scored against', async () => {
  const probes = ['p0/0', 'p2/0'];
  const parameters = { probes, averageTargets: true, matcher: 'mean-embedding' };
  const { pairs, algorithms } = await matcherScores(collection, parameters);
  expect(pairs.targets.identities).toEqual(['p0', 'p1', 'p2']);
  const [probe, a, b] = collection.photos.map(({ embedding }) => embedding);
  expect(algorithms[0].values[0]).toBeCloseTo(Math.hypot(...probe.map((x, i) => x - (a[i] + b[i]) / 2)), 4);
  await expect(matcherScores(collection, { averageTargets: true })).rejects.toThrow(/at least 1 probe/);
});

test('targets are drawn for each person or chosen by an attribute, and the rest are probes', async () => {
  const photos = collection.photos
    .slice(0, 7)
    .map((photo, i) => ({ ...photo, attributes: { light: i % 3 ? 'side' : 'front' } }));
  const drawn = await matcherScores(withPhotos(collection, photos), { targetsPerPerson: 2 });
  expect(drawn.pairs.targets.identities).toEqual(['p0', 'p0', 'p1', 'p1']);
  expect(drawn.pairs.probes.identities).toEqual(['p0', 'p1']);
  expect(drawn.warnings[0]).toContain('p2');
  const lit = await matcherScores(withPhotos(collection, photos), {
    targetsWith: { name: 'light', value: 'front' },
  });
  expect([lit.pairs.targets, lit.pairs.probes].map(({ attributes }) => attributes.light.names)).toEqual([
    ['front'],
    ['side'],
  ]);
});
