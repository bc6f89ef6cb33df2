import { expect, test } from 'vitest';
import { recognise } from './recognise';
import { Wording } from './wording';

const photos = [
  ['ann/01.jpg', 'ann'],
  ['ann/05.jpg', 'ann'],
  ['bob/01.jpg', 'bob'],
  ['bob/07.jpg', 'ann'],
].map(([name, identity]) => ({ id: name, name, identity, fileId: name }));
const pair = (given) => ({
  name: null,
  probe: null,
  target: null,
  probeIdentity: null,
  targetIdentity: null,
  ...given,
});
const ann = recognise({
  isName: (name) => name === 'ann' || name === 'Ann_Lee',
  photos,
  photoIds: new Set(['ann/01.jpg', 'ann/05.jpg', 'bob/07.jpg']),
  mentions: [{ name: 'x17.png', identity: 'ann' }],
  pairs: [pair({ name: '1', probe: 'ann/01.jpg', target: 'bob/01.jpg' })],
});

test.each([
  ['her name as its identity', 'unknown.jpg', 'ann', true],
  ['her photo, written another way', 'data/ANN/05', null, true],
  ['a name that only other scores give to her', 'x17.png', null, true],
  ['her folder', 'ann/99.jpg', null, true],
  ['her full name and a number', 'lfw/Ann_Lee_0001.jpg', null, true],
  ['her full name further up', 'Ann_Lee/video1/3.jpg', null, true],
  ['a longer name', 'Ann_Lee_Smith_0001.jpg', null, false],
  ['one word further up', 'ann/carl/3.jpg', null, false],
  ['a photo since refiled under her', '07.jpg', 'bob', true],
  ['a file name that two people share', '01.jpg', null, false],
  ["someone else's photo of the same file name", '05.jpg', 'carl', false],
])('%s: %s of %s is hers: %s', (_case, name, identity, isHers) => {
  expect(ann.isPhoto(name, identity)).toBe(isHers);
});

test("a pair's name decides only for a row that does not say who is in it", () => {
  const rows = [{}, { probe: 'c.jpg', target: 'd.jpg' }, { probeIdentity: 'carl', targetIdentity: 'dee' }];
  expect(rows.map((row) => ann.isPair(pair({ name: '1', ...row })))).toEqual([true, false, false]);
});

test('a name is struck from text as a whole word, whatever it is made of', () => {
  const wording = new Wording(['Zoë_O(1)', 'p1']);
  expect(wording.struckFrom('ZOË O(1)-average.zip, p1/01.jpg, p10')).toBe(
    '[erased]-average.zip, [erased]/01.jpg, p10',
  );
  expect(wording.isIn('Zoë_O(1).zip'.normalize('NFD'))).toBe(true);
  expect(new Wording([]).isIn(['anything', ''])).toBe(false);
});
