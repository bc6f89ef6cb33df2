import { expect, test } from 'vitest';
import { toyCollection } from '../study-design/testing/toy-collection';
import { convergenceImages, convergenceParameters, studyConvergence } from '.';

const collection = toyCollection({ people: 3, photos: 34 });

test('independent noise converges as theory says', () => {
  const deviation = 120 / Math.sqrt(12);
  const { levels } = studyConvergence(collection);
  expect(levels.map(({ photos }) => photos)).toEqual([2, 4, 8, 16]);
  for (const { photos, error, noise, independent } of levels) {
    expect(error.mean / (deviation * Math.sqrt(1 / photos - 1 / 32))).toBeCloseTo(1, 1);
    expect(error.mean / noise).toBeCloseTo(1, 1);
    expect(independent.mean / (deviation * Math.sqrt(2 / photos))).toBeCloseTo(1, 1);
  }
});

test('difference images fade as subsets grow', () => {
  const brightness = convergenceImages(collection, {}, 'p1').levels.map(({ difference }) =>
    difference.data.reduce((sum, value) => sum + value, 0),
  );
  expect(brightness).toEqual([...new Set(brightness)].sort((a, b) => a - b));
});

test('a subset cannot hold more than half of the reference', () => {
  expect(convergenceParameters.safeParse({ referencePhotos: 10, photos: [6] }).success).toBe(false);
});
