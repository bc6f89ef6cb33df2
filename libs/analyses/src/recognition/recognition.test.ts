import { seededRandom, shuffled } from '@likeness/stats/random';
import { expect, test } from 'vitest';
import { toyCollection, withPhotos } from '../study-design/testing/toy-collection';
import { studyRecognition } from '.';

const collection = toyCollection();
const quick = { photos: [1, 6, 19], repeats: 10 };

test.each(['pca', 'pca-cosine', 'mean-embedding'])('averages help the %s matcher', async (matcher) => {
  const { hitRates, separateHitRates } = await studyRecognition(collection, {
    ...quick,
    matcher,
    design: 'uniform',
  });
  expect(hitRates[2].hitRate).toBeGreaterThan(hitRates[0].hitRate + 0.3);
  expect(hitRates[2].roc.auc).toBeGreaterThan(hitRates[0].roc.auc);
  expect(separateHitRates[0]).toEqual(hitRates[0]);
});

test('shuffled labels give chance', async () => {
  const labels = shuffled(
    collection.photos.map(({ identity }) => identity),
    seededRandom(1),
  );
  const photos = collection.photos.map((photo, i) => ({ ...photo, identity: labels[i] }));
  const { hitRates, chance } = await studyRecognition(withPhotos(collection, photos), { photos: [1, 6, 19] });
  for (const { hitRate } of hitRates) expect(Math.abs(hitRate - chance)).toBeLessThan(0.06);
});

test('the result depends on the seed, not on the order of the photos, and survives JSON', async () => {
  const result = await studyRecognition(collection, quick);
  expect(await studyRecognition(withPhotos(collection, collection.photos.toReversed()), quick)).toEqual(
    result,
  );
  expect((await studyRecognition(collection, { ...quick, seed: 2 })).hitRates).not.toEqual(result.hitRates);
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  expect(result.methods).toMatch(/12 people with at least 20 .* 1, 6 or 19 .* 10 repeats \(seed 1\)/);
});

test('people who all look the same are never hits', async () => {
  const { hitRates } = await studyRecognition(toyCollection({ photos: 3, signal: 0, noise: 0 }), {
    photos: [2],
    repeats: 2,
  });
  expect(hitRates[0]).toMatchObject({ hitRate: 0, roc: { auc: 0.5 } });
});
