import { describe, expect, it } from 'vitest';
import { classesOf, plainAuc } from '../testing/classes';
import { file, reference, referenceData } from '../testing/files';
import { readScores } from '.';
import { readPhotoList } from './photo-list';

const real = (path: string) => reference(`scores/${path}`);

describe.skipIf(!referenceData)('real scores', () => {
  it.each([
    [{ scores: 'bee-matrices/scores.mtx', mask: 'bee-matrices/scores.mask' }, 0.976005],
    [{ scores: 'bee-matrices/search.mtx', mask: 'bee-matrices/search.mask' }, 0.976005],
    [{ scores: 'bee-matrices/scores-cmc-4col.txt' }, 0.976005],
    [{ scores: 'bob/dev-1.txt' }, 0.895964],
    [{ scores: 'bob/dev-4col.txt' }, 0.980404],
    [{ scores: 'bob/dev-5col.txt' }, 0.980404],
    [{ scores: 'bob/scores-nonorm-dev' }, 1 - 0.929547],
    [{ scores: 'pyeer/exp1_true.txt', nonMatches: 'pyeer/exp1_false.txt' }, 0.965005],
    [{ scores: 'bssr1/face-C.csv' }, 0.989089],
  ])('%j', async (paths, auc) => {
    const files = Object.fromEntries(Object.entries(paths).map(([role, path]) => [role, real(path)]));
    expect(plainAuc(await readScores(files as any))).toBeCloseTo(auc, 5);
  });

  it('reads a column per algorithm', async () => {
    const deepface = await readScores({ scores: real('deepface-pairs/face-recognition-pivot.csv') });
    expect(plainAuc(deepface, 'OpenFace_cosine', -1)).toBeCloseTo(0.8191, 4);
    const asah = await readScores(
      { scores: real('asah/aSAH.csv') },
      { truth: { column: 'outcome', value: 'Poor' } },
    );
    expect(plainAuc(asah, 'wfns')).toBeCloseTo(0.823678861788618, 12);
    expect(
      plainAuc(await readScores({ scores: reference('trials/demogpairs/scores.csv') }), 'ir50'),
    ).toBeCloseTo(0.983578, 6);
  });

  it("counts bob's and LFW's classes", async () => {
    const counts = async (files) =>
      Object.values(classesOf(await readScores(files))).map(({ length }) => length);
    expect(await counts({ scores: real('bob/scores-dev.csv') })).toEqual([5000, 5000]);
    expect(await counts({ scores: file('0.5\n'.repeat(6000)), pairs: real('lfw/pairs.txt') })).toEqual([
      3000, 3000,
    ]);
  });

  it("finds FRGC's 407,352 match pairs", async () => {
    const [probes, targets] = await Promise.all(
      ['query', 'target'].map((side) => readPhotoList(real(`frgc-sigsets/FRGC-4_${side}.xml`))),
    );
    const photos = new Map<string, number>();
    for (const identity of targets.identities) photos.set(identity, (photos.get(identity) ?? 0) + 1);
    expect(probes.identities.reduce((sum, identity) => sum + (photos.get(identity) ?? 0), 0)).toBe(407_352);
  });
});
