import * as fc from 'fast-check';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { dot, dotProducts, largestEigenpairs } from '../linear-algebra';
import { seededRandom } from '../random';
import { pcaInBackground, pcaOfGram, principalComponents, whiten } from '.';

function randomRows(seed, rows, columns) {
  const random = seededRandom(seed);
  return Array.from({ length: rows }, () => Array.from({ length: columns }, () => random() - 0.4));
}

test('dot products match a plain loop at any size', async () => {
  const size = fc.integer({ min: 1, max: 60 });
  await fc.assert(
    fc.property(size, size, fc.integer({ min: 1, max: 1500 }), (m, n, depth) => {
      const [a, other] = [randomRows(1, m, depth), randomRows(2, n, depth)];
      for (const b of [a, other]) {
        const errors = dotProducts(a, b).flatMap((row, i) =>
          [...row].map((x, j) => Math.abs(x - dot(a[i], b[j]))),
        );
        expect(errors).toHaveLength(m * b.length);
        expect(Math.max(...errors)).toBeLessThan(2e-4);
      }
    }),
    { numRuns: 12 },
  );
});

test.each([
  [5, 3, 5],
  [40, 100, 39],
  [150, 300, 12],
  [90, 6, 10],
])('the eigenpairs of %i samples of %i values match ml-matrix', (rows, columns, count) => {
  const samples = new Matrix(randomRows(rows, rows, columns));
  const gram = samples.mmul(samples.transpose()).to2DArray();
  const expected = new EigenvalueDecomposition(gram, { assumeSymmetric: true }).realEigenvalues.reverse();
  const pairs = largestEigenpairs(gram, count);
  expect(pairs).toHaveLength(count);
  pairs.forEach(({ value, vector }, index) => {
    expect(value).toBeCloseTo(expected[index], 7);
    expect(dot(vector, vector)).toBeCloseTo(1, 9);
    expect(Math.max(...gram.map((row, i) => Math.abs(dot(row, vector) - value * vector[i])))).toBeLessThan(
      1e-5,
    );
  });
});

test('repeated eigenvalues are all found', () => {
  const matrix = Matrix.diag([2, 5, 5, 0, 5, 2]).to2DArray();
  expect(largestEigenpairs(matrix, 4).map(({ value }) => +value.toFixed(9))).toEqual([5, 5, 5, 2]);
});

test('points on a line have one component, along it', () => {
  const { mean, components } = principalComponents(
    [0, 1, 2].map((t) => [10 + 3 * t, 4 * t]),
    2,
  );
  expect([...mean]).toEqual([13, 4]);
  expect(components).toHaveLength(1);
  expect([...components[0].direction]).toEqual([expect.closeTo(0.6), expect.closeTo(0.8)]);
  expect(components[0]).toMatchObject({
    variance: expect.closeTo(25),
    explained: expect.closeTo(1),
    scores: [-1, 0, 1].map((score) => expect.closeTo(score)),
  });
});

test('identical samples, or one alone, have no components', () => {
  expect(principalComponents([[1], [1]], 3).components).toEqual([]);
  expect(principalComponents([[1, 2]], 3).components).toEqual([]);
});

test('whitening from dot products equals projecting on the components', () => {
  const [samples, [probe]] = [randomRows(3, 12, 30), randomRows(4, 1, 30)];
  const { mean, components } = principalComponents(samples, 5);
  const [whitened] = whiten(pcaOfGram(dotProducts(samples, samples), 5), dotProducts([probe], samples));
  components.forEach(({ direction, variance }, index) => {
    const score = (dot(direction, probe) - dot(direction, mean)) / Math.sqrt(variance);
    expect(Math.abs(whitened[index])).toBeCloseTo(Math.abs(score), 4);
  });
});

test('another thread gives the same PCAs, each to its caller', async () => {
  const grams = () => [5, 6].map((seed) => randomRows(seed, 160, 30)).map((rows) => dotProducts(rows, rows));
  expect(await Promise.all(grams().map((gram) => pcaInBackground(gram, 5)))).toEqual(
    grams().map((gram) => pcaOfGram(gram, 5)),
  );
});
