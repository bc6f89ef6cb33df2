import { beforeEach, expect, test, vi } from 'vitest';
import { studyContamination } from '../contamination';
import { studyRecognition } from '../recognition';
import { toyCollection, withPhotos } from './testing/toy-collection';

const meetings = vi.hoisted(() => []);

// The real matcher runs, and everything that it is trained on and asked about is noted.
vi.mock('@likeness/faces/matchers', async (original) => {
  const real: any = await original();
  const createMatcher = (...inputs) => {
    const matcher = real.createMatcher(...inputs);
    const enrol = async (gallery) => {
      const score = await matcher.enrol(gallery);
      return (probes) => (meetings.push({ gallery, probes }), score(probes));
    };
    return { ...matcher, enrol };
  };
  return { ...real, createMatcher };
});

beforeEach(() => void meetings.splice(0));

const clean = toyCollection({ people: 6, photos: 8 });
const copies = clean.photos.map((photo, i) => ({
  ...photo,
  id: `copy ${i}`,
  name: `copy ${i}`,
  identity: i === 0 ? 'p1' : photo.identity,
}));
const collection = withPhotos(clean, [...clean.photos, ...copies]);
const small = { photosPerAverage: 6, repeats: 8 };

test.each([
  ['recognition', () => studyRecognition(collection, { photos: [1, 3, 6], repeats: 8 })],
  ['contamination by one person', () => studyContamination(collection, small)],
  [
    'contamination by random people',
    () => studyContamination(collection, { ...small, rule: 'random-people' }),
  ],
  ['contamination by lookalikes', () => studyContamination(collection, { ...small, rule: 'lookalike' })],
  [
    'contamination by hand',
    () =>
      studyContamination(collection, {
        ...small,
        base: [{ identity: 'p2', intruderPhotos: ['p3/0', 'copy 25', 'p3/2'] }, { identity: 'p3' }],
      }),
  ],
])('in %s no probe, or copy of one, reaches an average or the PCA', async (_, study) => {
  const { disputed } = await study();
  expect(disputed).toEqual([
    { identity: 'p0', photo: 'p0/0' },
    { identity: 'p1', photo: 'copy 0' },
  ]);
  expect(meetings.length).toBeGreaterThan(16);
  for (const { gallery, probes } of meetings) {
    const enrolled = new Set(gallery.flat().map(({ sha256 }) => sha256));
    expect(probes.flat().filter(({ sha256 }) => enrolled.has(sha256))).toEqual([]);
  }
});
