// How often 95% intervals hold the truth, on all-pairs matrices in which people differ.
import { analyseRoc } from '@likeness/analyses/roc';
import type { AlgorithmScores, PairMatrix, PhotoList } from '@likeness/formats/data';
import { normalCdf, normalQuantile } from '@likeness/stats/distributions';
import { seededRandom } from '@likeness/stats/random';
import { randomNormal } from 'd3-random';
import type { BenchCase } from './harness';

interface Design {
  people: number;
  photos: number;
  separation: number;
  /** The share of each class's variance that comes from who is in the pair. */
  personShare: number;
}

const RUNS = 1000;
const FAR = 0.01;

const designs: Design[] = [
  { people: 50, photos: 4, separation: 2, personShare: 0.4 },
  { people: 100, photos: 2, separation: 2.9, personShare: 0.2 },
  { people: 30, photos: 5, separation: 1.5, personShare: 0.3 },
];

/** Both classes are normal with unit variance, so the true AUC and rates are known. */
function simulate(
  { people, photos, separation, personShare }: Design,
  run: number,
): [PairMatrix, AlgorithmScores] {
  const normal = randomNormal.source(seededRandom(run, 'coverage', people))();
  const [ease, typicality] = [0, 1].map(() =>
    Array.from({ length: people }, () => normal() * Math.sqrt(personShare)),
  );
  const size = people * photos;
  const side = (name: string): PhotoList => ({
    names: Array.from({ length: size }, (_, i) => `${name}${i}`),
    identities: Array.from({ length: size }, (_, i) => `person${i % people}`),
    attributes: {},
  });
  const values = new Float64Array(size * size).map((_, cell) => {
    const [a, b] = [Math.floor(cell / size) % people, cell % people];
    const ofPeople = a === b ? separation + ease[a] : (typicality[a] + typicality[b]) * Math.SQRT1_2;
    return ofPeople + normal() * Math.sqrt(1 - personShare);
  });
  return [
    { layout: 'matrix', rows: size, columns: size, probes: side('probe'), targets: side('target') },
    { name: 'simulated', direction: 'similarity', values, failureCodes: [] },
  ];
}

async function coverage(design: Design): Promise<{ auc: number; verificationRate: number }> {
  const holds = (ends: number[] | null, truth: number): number =>
    Number(ends && ends[0] <= truth && truth <= ends[1]);
  let [auc, rate] = [0, 0];
  for (let run = 0; run < RUNS; run++) {
    const result = await analyseRoc(...simulate(design, run), { fars: [FAR], seed: run });
    auc += holds(result.aucInterval, normalCdf(design.separation * Math.SQRT1_2));
    rate += holds(result.atFar[0].interval, normalCdf(design.separation + normalQuantile(FAR)));
  }
  return { auc: auc / RUNS, verificationRate: rate / RUNS };
}

async function run(): Promise<void> {
  const rows = [];
  for (const design of designs) rows.push({ ...design, ...(await coverage(design)) });
  console.table(rows);
  if (rows.flatMap((row) => [row.auc, row.verificationRate]).some((share) => share < 0.92 || share > 0.98)) {
    throw new Error('An interval covered the truth less than 92% or more than 98% of the time.');
  }
}

export const cases: BenchCase[] = [
  { name: 'coverage', about: `identity-level 95% intervals in ${RUNS} simulations`, run },
];
