import { expect, test } from 'vitest';
import { toyCollection, withPhotos } from '../study-design/testing/toy-collection';
import { studyIntruders } from '.';

const clean = toyCollection({ people: 6, photos: 12, signal: 100, noise: 60 });

test('a clean collection has no suspects, and every photo is ranked', async () => {
  const { suspects, byPerson } = await studyIntruders(clean);
  expect(suspects).toEqual([]);
  expect(byPerson.map(({ photos }) => photos.length)).toEqual([12, 12, 12, 12, 12, 12]);
});

test('misfiled photos and copies are flagged, with whom they resemble if that person is here', async () => {
  const misfiled = { 'p1/0': 'p0', 'p1/1': 'p0', 'p5/0': 'p2' };
  const photos = clean.photos
    .map((photo) => ({ ...photo, identity: misfiled[photo.id] ?? photo.identity }))
    .filter(({ identity }) => identity !== 'p5');
  const copy = { ...clean.photos[36], id: 'copy', name: 'copy', identity: 'p4' };
  const { suspects } = await studyIntruders(withPhotos(clean, [...photos, copy]));
  expect(
    Object.fromEntries(suspects.map(({ photo, identity, resembles }) => [photo, [identity, resembles]])),
  ).toEqual({
    'p1/0': ['p0', 'p1'],
    'p1/1': ['p0', 'p1'],
    'p5/0': ['p2', null],
    copy: ['p4', 'p3'],
  });
});
