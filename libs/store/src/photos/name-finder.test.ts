import { expect, test } from 'vitest';
import { nameFinder } from './name-finder';

const find = nameFinder([
  { name: 'ann/01.jpg', identity: 'ann' },
  { name: 'bob/01.jpg', identity: 'bob' },
  { name: 'bob/B7.png', identity: 'bob' },
  { name: '09.jpg', identity: 'ann' },
]);

test.each([
  ['ann/01.jpg', undefined, 'ann/01.jpg'],
  ['01.jpg', 'bob', 'bob/01.jpg'],
  ['b7', undefined, 'bob/B7.png'],
  ['C:\\lab\\Ann\\01.JPG', undefined, 'ann/01.jpg'],
  ['01.jpg', undefined, undefined],
  ['b7', 'ann', undefined],
  ['cat/01.jpg', undefined, undefined],
  ['bob/09.jpg', undefined, undefined],
])('%s of %s means %s', (name, identity, meant) => {
  expect(find(name, identity)?.name).toBe(meant);
});
