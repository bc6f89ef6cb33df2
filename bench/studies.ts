import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { syntheticPhotos } from '@likeness/demo/faces';
import { writePts } from '@likeness/formats/landmarks';
import { type BenchCase, input, likeness, python, race } from './harness';

/** The peer draws other probes, and its grey levels round differently, so hit rates agree only this far. */
const TOLERANCE = 0.08;

async function writePhotos(folder: string): Promise<void> {
  for await (const { identity, name, jpeg, landmarks } of syntheticPhotos({ people: 42 })) {
    mkdirSync(join(folder, identity), { recursive: true });
    writeFileSync(join(folder, identity, name), jpeg);
    writeFileSync(join(folder, identity, name.replace('.jpg', '.pts')), writePts(landmarks));
  }
}

function studyCase(study: string, field: string): BenchCase {
  const answer = (stdout: string): number[] =>
    JSON.parse(stdout)[field].map(({ hitRate }: { hitRate: number }) => hitRate);
  return {
    name: study,
    about: `the whole ${study} study on 42 synthetic people with 32 landmarked photos each`,
    async run() {
      const folder = await input('synthetic-people', writePhotos);
      const peer = python('study_numpy.py', study, folder);
      race(
        [
          { name: 'Likeness', command: likeness('study', study, folder, '--json'), answer },
          // Its matrices are too small to gain from more threads of BLAS.
          { name: 'NumPy and OpenCV', command: peer, env: { OPENBLAS_NUM_THREADS: '1' }, answer },
        ],
        TOLERANCE,
      );
    },
  };
}

export const cases = [studyCase('recognition', 'hitRates'), studyCase('contamination', 'levels')];
