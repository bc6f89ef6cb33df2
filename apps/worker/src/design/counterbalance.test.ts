import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { choosePractice } from './choose-practice';
import { counterbalance } from './counterbalance';
import { seededRandom } from '@likeness/stats/random';

const designs = [
  fc.integer({ min: 4, max: 20 }),
  fc.integer({ min: 4, max: 20 }),
  fc.integer({ min: 2, max: 4 }),
] as const;

test('every face serves once in each condition, and a list gives each name once and of the right sex', async () => {
  await fc.assert(
    fc.property(...designs, (women, men, formats) => {
      const sexes = [...Array(women).fill('female'), ...Array(men).fill('male')];
      const lists = counterbalance(sexes, formats);
      const conditionOf = ({ face, cue, format }) => `${format} ${face === cue}`;
      for (const face of sexes.keys())
        expect(new Set(lists.map((list) => conditionOf(list[face]))).size).toBe(2 * formats);
      for (const list of lists) {
        expect(new Set(list.map(conditionOf)).size).toBe(2 * formats);
        expect(new Set(list.map(({ cue }) => cue)).size).toBe(sexes.length);
        expect(list.map(({ cue }) => sexes[cue])).toEqual(sexes);
      }
    }),
  );
});

test('practice takes no photo that the experiment shows, nor a copy, and prefers other people', () => {
  const photos = [...'abcde'].flatMap((person) =>
    [1, 2, 3].map((n) => ({ name: person + n, identityId: person, fileId: person + n })),
  );
  const copy = { name: 'copy', identityId: 'e', fileId: 'a1' };
  const choose = (count) => choosePractice([...photos, copy], [photos[0]], count, seededRandom(1));
  expect(
    choose(2)
      .flat()
      .map(({ identityId }) => identityId),
  ).not.toContain('a');
  expect(choose(4).filter(([first, second]) => first.identityId === second.identityId)).toHaveLength(2);
  const files = choose(20)
    .flat()
    .map(({ fileId }) => fileId);
  expect(new Set(files).size).toBe(files.length);
  expect(files).not.toContain('a1');
});
