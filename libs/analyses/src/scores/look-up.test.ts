import { expect, test } from 'vitest';
import { listAttributes, lookUpScores } from '.';
import { algorithm, listOf, matrixOf, onDisk, photosOf, rowsOf, simulatedScore } from './testing/tables';

const [probes, targets, score] = [photosOf(3, 2, 'p '), photosOf(3, 2, 't '), simulatedScore(1)];
const tableOf = ([pairs, scores]) => ({ pairs, algorithms: [scores] });
const tables = {
  list: tableOf(listOf(rowsOf(probes, targets, score))),
  matrix: tableOf(matrixOf(probes, targets, score)),
};

test.each(['list', 'matrix'])(
  'a %s gives the scores of pairs named either way round, and reports the missing',
  (layout) => {
    const names = [
      { probe: 'p photo1', target: 't photo4' },
      { probe: 'p photo1', target: '__proto__' },
      { probe: 't photo0', target: 'p photo2' },
    ];
    expect(lookUpScores(tables[layout], names)).toMatchObject({
      same: Uint8Array.of(1, 0, 0),
      probeIdentity: ['person1', null, 'person0'],
      scores: [Float64Array.of(score(probes[1], targets[4]), NaN, score(probes[2], targets[0]))],
      missing: [1],
    });
    expect(listAttributes(tables[layout].pairs)).toContainEqual({
      name: 'sex',
      of: 'photo',
      values: ['female', 'male'],
    });
  },
);

test('a masked-out cell is missing, and a failure is found', () => {
  const pairs = { ...tables.matrix.pairs, mask: new Uint8Array(36).fill(0x7f).fill(0, 0, 1) };
  const scores = algorithm(onDisk(new Float32Array(36).fill(-0.1)), { failureCodes: [-0.1] });
  const names = [0, 1].map((column) => ({ probe: 'p photo0', target: `t photo${column}` }));
  expect(lookUpScores(tableOf([pairs, scores]), names)).toMatchObject({
    missing: [0],
    scores: [Float64Array.of(NaN, NaN)],
  });
});

test('a name with two different scores is an error', () => {
  const table = tableOf(listOf([1, 2].map((value) => ({ pair: 'a', same: true, score: value }))));
  expect(() => lookUpScores(table, [{ pair: 'a' }])).toThrow('2 different scores for the pair a');
});
