import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { seededRandom } from '../random';
import { Covariances } from '.';

function bothWays(rows) {
  const fillRow = (i, row) => row.set(rows[i]);
  return [undefined, 0].map((most) => new Covariances(rows.length, rows[0].length, fillRow, most));
}

function randomRows(count, length) {
  const random = seededRandom(1);
  const common = range(length).map(() => 1000 * random());
  return range(count).map((i) => Int16Array.from(common, (value) => value - 2 * i + 1000 * random()));
}

test('a table that threads share out agrees with the rows in every tile', () => {
  const [tabulated, direct] = bothWays(randomRows(800, 10_001));
  const groups = [...range(0, 800, 47).map((i) => [i]), [143, 144], [799, 0, 400]];
  for (const others of [groups, groups.slice(3)]) {
    expect(tabulated.correlations(groups, others).map((row) => [...row])).toEqual(
      direct.correlations(groups, others).map((row) => Array.from(row, (value) => expect.closeTo(value, 5))),
    );
  }
  expect(tabulated.difference([1, 700], [300])).toBeCloseTo(direct.difference([1, 700], [300]), 4);
});

test('the same rows in another order tie exactly', () => {
  const [tabulated] = bothWays(randomRows(9, 50));
  const groups = [[1, 5, 7], [0], [7, 1, 5], [2, 8]];
  const [first, , third] = tabulated.correlations(groups, groups);
  expect(first).toEqual(third);
  expect(tabulated.difference(groups[0], groups[2])).toBeCloseTo(0, 9);
});

test('the largest entries do not overflow, and a flat row correlates with nothing', () => {
  const stripes = (sign) => Int16Array.from(range(9000), (i) => sign * (i % 2 ? 2047 : -2047));
  for (const covariances of bothWays([stripes(1), stripes(-1), new Int16Array(9000).fill(-2047)])) {
    const [row] = covariances.correlations([[0]], [[0], [1], [2]]);
    expect([...row]).toEqual([1, -1, 0].map((value) => expect.closeTo(value, 4)));
    expect(covariances.difference([0], [1])).toBeCloseTo(4094, 6);
  }
});
