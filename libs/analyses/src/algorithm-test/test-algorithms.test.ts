import { tTestP } from '@likeness/stats/distributions';
import { variance } from 'd3-array';
import { expect, test } from 'vitest';
import { classesOf, plainAuc, plainError, plainInfluences } from '../scores/testing/plain';
import { listOf, matrixOf, photosOf, rowsOf, simulatedScore, twoClasses } from '../scores/testing/tables';
import { testAlgorithms } from '.';

const [probes, targets] = [photosOf(10, 2, 'p'), photosOf(10, 3, 't')];
const [strong, weak] = [simulatedScore(1, 2), simulatedScore(2, 1)];
const [strongRows, weakRows] = [strong, weak].map((score) => rowsOf(probes, targets, score));
const tableOf = ([pairs, scores]) => ({ pairs, algorithms: [scores] });
const extra = photosOf(4, 1, 'extra');

test.each([
  ['two lists', listOf(strongRows), listOf(weakRows.toReversed())],
  [
    'two matrices',
    matrixOf(probes, [...targets, ...extra], strong),
    matrixOf(probes.toReversed(), targets, weak),
  ],
  ['a matrix and a list', matrixOf([...extra, ...probes], targets, strong), listOf(weakRows)],
])('%s are joined by name and tested over identities', async (_, first, second) => {
  const weakInfluences = plainInfluences(weakRows);
  const { value, df } = plainError(plainInfluences(strongRows).map((s, i) => s - weakInfluences[i]));
  const [a, b] = [strongRows, weakRows].map((rows) => plainAuc(...(classesOf(rows) as [any, any])));
  expect(await testAlgorithms([tableOf(first), tableOf(second)])).toMatchObject([
    {
      method: 'identities',
      matches: 60,
      difference: expect.closeTo(a - b, 12),
      p: expect.closeTo(tTestP((a - b) / value, df), 10),
    },
  ]);
});

test('without identities the test is DeLong’s, and an algorithm does not differ from itself', async () => {
  const [a, b] = [strongRows, weakRows].map(classesOf);
  const [[pairs, first], [, second]] = [a, b].map(([same, different]) => twoClasses(same, different));
  const ofMatches = a[0].map((_, i) => plainAuc([a[0][i]], a[1]) - plainAuc([b[0][i]], b[1]));
  const ofNonMatches = a[1].map((_, i) => plainAuc(a[0], [a[1][i]]) - plainAuc(b[0], [b[1][i]]));
  const error = Math.sqrt(variance(ofMatches)! / 60 + variance(ofNonMatches)! / 540);
  const [unlike, alike] = await testAlgorithms([{ pairs, algorithms: [first, second, first] }]);
  expect(unlike.statistic).toBeCloseTo(unlike.difference / error, 10);
  expect(unlike.adjustedP).toBeCloseTo(3 * unlike.p!, 12);
  expect(alike).toMatchObject({ method: 'delong', difference: 0, p: 1 });
});

test('tables that share no pairs get no test, and tables that dispute the truth are refused', async () => {
  const testedAgainst = (rows) => testAlgorithms([tableOf(listOf(strongRows)), tableOf(listOf(rows))]);
  expect(await testedAgainst(rowsOf(extra, targets, weak))).toEqual([]);
  await expect(testedAgainst(weakRows.with(1, { ...weakRows[1], same: true }))).rejects.toThrow('disagree');
});
