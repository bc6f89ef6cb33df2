// Simulated scores for the ROC benchmarks.
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toCsv } from '@likeness/formats/csv';
import { seededRandom } from '@likeness/stats/random';
import { randomNormal } from 'd3-random';
import { input } from './harness';

export interface MatrixShape {
  rows: number;
  columns: number;
  people: number;
  /** Between the two classes' means, in standard deviations. */
  separation: number;
  float64?: boolean;
  transform?: (score: number) => number;
}

/** The size of FRGC's experiment 4, with about as many match pairs. */
export const frgcShape: MatrixShape = { rows: 8014, columns: 16028, people: 315, separation: 2.9 };

/** Each row's non-matches are a run of these, since drawing them all would take longer than the races. */
const POOLED_SCORES = 2 ** 23;

function npyHeader({ rows, columns, float64 }: MatrixShape): Buffer {
  const fields = `{'descr': '<f${float64 ? 8 : 4}', 'fortran_order': False, 'shape': (${rows}, ${columns}), }`;
  return Buffer.from(`\x93NUMPY\x01\x00\x76\x00${fields.padEnd(117)}\n`, 'latin1');
}

function writeMatrix(folder: string, shape: MatrixShape): void {
  const random = seededRandom(1, 'matrix');
  const normal = randomNormal.source(random)();
  mkdirSync(folder);
  const [probes, targets] = Object.entries({ probe: shape.rows, target: shape.columns }).map(
    ([side, length]) => {
      const people = Array.from({ length }, () => Math.floor(random() * shape.people));
      const photos = people.map((person, i) => [
        `${side}${i}`,
        `person${person}`,
        person % 2 ? 'male' : 'female',
      ]);
      writeFileSync(join(folder, `${side}s.csv`), toCsv(['photo', 'identity', 'sex'], photos));
      return people;
    },
  );
  const path = join(folder, 'scores.npy');
  const Scores = shape.float64 ? Float64Array : Float32Array;
  const draw = (mean: number): number => (shape.transform ?? Number)(normal() + mean);
  const pool = new Scores(POOLED_SCORES).map(() => draw(0));
  writeFileSync(path, npyHeader(shape));
  for (const person of probes) {
    const start = Math.floor(random() * (pool.length - shape.columns));
    const row = pool.slice(start, start + shape.columns);
    for (let i = 0; i < row.length; i++) if (targets[i] === person) row[i] = draw(shape.separation);
    appendFileSync(path, new Uint8Array(row.buffer));
  }
}

/** The paths of a matrix, its probes and its targets. */
export async function matrixInput(name: string, shape: MatrixShape): Promise<string[]> {
  const folder = await input(`matrix-${name}`, (path) => writeMatrix(path, shape));
  return ['scores.npy', 'probes.csv', 'targets.csv'].map((file) => join(folder, file));
}

/** A table in which one pair in `oneMatchIn` is a match. */
export function tableInput(pairs: number, oneMatchIn: number): Promise<string> {
  return input(`pairs-${pairs}-${oneMatchIn}.csv`, (path) => {
    const normal = randomNormal.source(seededRandom(1, 'table'))();
    let text = 'pair,same,score\n';
    for (let pair = 1; pair <= pairs; pair++) {
      const same = Number(pair % oneMatchIn === 0);
      text += `p${pair},${same},${(normal() + 2 * same).toFixed(7)}\n`;
      if (pair % 100_000 !== 0 && pair !== pairs) continue;
      appendFileSync(path, text);
      text = '';
    }
  });
}
