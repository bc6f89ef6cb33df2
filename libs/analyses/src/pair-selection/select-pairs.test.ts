import { seededRandom, shuffled } from '@likeness/stats/random';
import { deviation, mean, rollup } from 'd3-array';
import { expect, test } from 'vitest';
import { listOf, matrixOf, photosOf, rowsOf, simulatedScore } from '../scores/testing/tables';
import { selectPairs } from '.';

const [probes, targets, score] = [photosOf(20, 4, 'p'), photosOf(20, 5, 't'), simulatedScore(1)];
const rows = rowsOf(probes, targets, score);
const matrix = matrixOf(probes, targets, score);
const names = (pairs) => pairs.map(({ probe, target }) => `${probe} ${target}`).sort();

function bruteForce(kept, { same, difficulty, group }, cutOff) {
  const ofClass = kept.filter((row) => row.same === same);
  const scores = ofClass.map((row) => row.score);
  const [middle, reach] = [mean(scores)!, cutOff * deviation(scores)!];
  return ofClass
    .filter((row) =>
      same === (difficulty === 'easy') ? row.score > middle + reach : row.score < middle - reach,
    )
    .filter((row) => group === null || row.attributes.probe_sex === group);
}

test('asked for every pair, it gives those that brute force finds', async () => {
  const filter = { where: [{ attribute: 'light', values: ['studio'] }] };
  const kept = rows.filter(
    ({ attributes: a }) => a.probe_sex === a.target_sex && a.probe_light + a.target_light === 'studiostudio',
  );
  const { cells, pairs } = await selectPairs(...matrix, {
    perCell: 1000,
    cutOff: 1,
    balanceBy: 'sex',
    filter,
  });
  expect(cells).toHaveLength(8);
  for (const cell of cells) {
    const chosen = pairs.filter(
      (pair) =>
        pair.same === cell.same && pair.difficulty === cell.difficulty && pair.attributes.sex === cell.group,
    );
    expect(names(chosen)).toEqual(names(bruteForce(kept, cell, 1)));
    expect(cell).toMatchObject({ available: chosen.length, shortBecause: 'cut-off', fillingCutOff: null });
  }
});

test('a sample depends on the seed, and not on the order, layout or direction of the scores', async () => {
  const parameters = { perCell: 5, cutOff: 1, seed: 3 };
  const result = await selectPairs(...matrix, parameters);
  const distances = matrixOf(probes.toReversed(), targets, (a, b) => -score(a, b), { direction: 'distance' });
  expect(result.pairs).toHaveLength(20);
  expect(await selectPairs(...listOf(shuffled(rows, seededRandom(1))), parameters)).toEqual(result);
  expect(names((await selectPairs(...distances, parameters)).pairs)).toEqual(names(result.pairs));
  expect(names((await selectPairs(...matrix, { ...parameters, seed: 4 })).pairs)).not.toEqual(
    names(result.pairs),
  );
});

test('a short cell names the highest cut-off that would fill it', async () => {
  const short = (await selectPairs(...matrix, { perCell: 30 })).cells.filter((cell) => cell.shortBecause);
  expect(short.length).toBeGreaterThan(0);
  for (const cell of short) {
    expect(bruteForce(rows, cell, cell.fillingCutOff).length).toBeGreaterThanOrEqual(30);
    expect(bruteForce(rows, cell, cell.fillingCutOff! + 0.01).length).toBeLessThan(30);
  }
});

test('a cap on people holds, and is named when it leaves a cell short', async () => {
  const { pairs, cells } = await selectPairs(...matrix, { perCell: 10, cutOff: 1, maxPerPerson: 2 });
  const people = pairs.flatMap((pair) => [...new Set([pair.probeIdentity, pair.targetIdentity])]);
  expect(Math.max(...rollup(people, (all) => all.length, String).values())).toBe(2);
  expect(cells.map((cell) => cell.shortBecause)).toContain('cap');
});

test('two photos are paired once, and a failure is never chosen', async () => {
  const symmetric = (a, b) => ([a.name, b.name].includes('pphoto0') ? NaN : score(a, b) + score(b, a));
  const { pairs, failed } = await selectPairs(...matrixOf(probes, probes, symmetric), {
    perCell: 50,
    cutOff: 1,
  });
  expect(failed).toBe(2 * 79);
  expect(new Set(pairs.map(({ probe, target }) => [probe, target].sort().join())).size).toBe(pairs.length);
  expect(pairs.every((pair) => Number.isFinite(pair.score))).toBe(true);
});
