import { expect, test } from 'vitest';
import { toyCollection, toyPhoto, withPhotos } from '../study-design/testing/toy-collection';
import { previewContamination, studyContamination } from '.';

const collection = toyCollection({ signal: 50 });
const ownersOf = (ids) => new Set(ids.map((id) => id.split('/')[0]));

test('recognition survives a fifth of intruders, and breaks at about half', async () => {
  const { levels, breakingPoint, byPerson } = await studyContamination(collection, { repeats: 5 });
  expect(levels.map(({ intruders }) => intruders)).toEqual([0, 2, 4, 6, 8, 10, 11, 13, 15, 17, 19]);
  expect(levels[2].hitRate).toBeGreaterThan(0.9);
  expect(levels[10].hitRate).toBeLessThan(0.05);
  expect(breakingPoint.intruders).toBeGreaterThanOrEqual(10);
  expect(breakingPoint.intruders).toBeLessThanOrEqual(11);
  for (const { example } of byPerson) expect(ownersOf(example.intruders).size).toBe(1);
});

test('random intruders are all the other people in turn', async () => {
  const { byPerson } = await studyContamination(collection, { rule: 'random-people', repeats: 1 });
  for (const { identity, example } of byPerson) {
    expect(ownersOf([identity, ...example.intruders.slice(0, 11)]).size).toBe(12);
    expect(new Set(example.intruders).size).toBe(19);
  }
});

test('the lookalike is the twin', async () => {
  const family = toyCollection({ people: 5, photos: 40, signal: 80 }).photos;
  const photos = family.map((photo, i) => (i < 20 ? { ...photo, id: `twin/${i}`, identity: 'twin' } : photo));
  const parameters = { rule: 'lookalike', base: [{ identity: 'p0' }], repeats: 1 };
  const { byPerson } = await studyContamination(withPhotos(collection, photos), parameters);
  expect(byPerson.map(({ example }) => [...ownersOf(example.intruders)])).toEqual([['twin']]);
});

test('photos picked by hand are used, also from someone who is not enrolled, and the preview agrees', async () => {
  const stranger = toyPhoto('stranger', 'stranger/0', new Array(144).fill(250));
  const all = withPhotos(collection, [...collection.photos, stranger]);
  const photos = ['p0/0', 'p0/1', 'p0/2', 'p0/3'];
  const base = [{ identity: 'p0', photos, intruderPhotos: ['stranger/0', 'p5/1'] }];
  const { levels, byPerson } = await studyContamination(all, { base, photosPerAverage: 4, repeats: 1 });
  const [{ example }] = byPerson;
  expect(example.base.toSorted()).toEqual(photos);
  expect(levels.map(({ share }) => share)).toEqual([0, 0.25, 0.5]);
  expect(previewContamination(all, example, 1).distance).toBeCloseTo(levels[1].distance.mean, 3);
  expect(levels[1].distance.mean).toBeGreaterThan(28);
  const none = previewContamination(all, example, 0);
  expect(none.contaminated).toEqual(none.pure);
});

test.each([
  [{ base: [{ identity: 'nobody' }] }, /no photos of nobody/],
  [{ base: [{ identity: 'p0', intruderPhotos: ['gone'] }] }, /gone is not in the collection/],
  [{ base: [{ identity: 'p0', intruderPhotos: ['p0/1'] }] }, /their own average/],
  [{ base: [{ identity: 'p0', intruderPhotos: ['p1/1'] }], levels: [2] }, /only 1 /],
  [{ base: [{ identity: 'p0', photos: ['p0/1'] }] }, /cannot make an average of 19/],
])('a test that cannot run says why: %j', async (parameters, message) => {
  await expect(studyContamination(collection, parameters)).rejects.toThrow(message);
});
