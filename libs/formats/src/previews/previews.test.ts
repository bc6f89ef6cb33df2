import { expect, it } from 'vitest';
import { bee, file, npy, sigset } from '../testing/files';
import { previewScores, previewTrials } from '.';

it.each([
  [
    'bee',
    [
      file(sigset(['a2', 'b2', 'c2']), 'x.xml'),
      file(bee('S2', 2, 3, [9, 1, 1, 1, 9, 1])),
      file(sigset(['a1', 'b1']), 'y.xml'),
    ],
    { targets: 0, scores: 1, probes: 2 },
  ],
  [
    'separate-lists',
    [file('0.1\n0.2\n', 'impostor.txt'), file('0.8\n0.9\n', 'genuine.txt')],
    { nonMatches: 0, scores: 1 },
  ],
  ['listed-scores', [file('1\na 1 2\na 1 b 1\n'), file('0.8\n0.1\n')], { pairs: 0, scores: 1 }],
  [
    'embeddings',
    [file('a/1.jpg\na/2.jpg\nb/1.jpg\n'), file(npy('<f4', [3, 2], Float32Array.of(1, 0, 1, 0.1, 0, 1)))],
    { photos: 0, scores: 1 },
  ],
])('finds the role of each file of %s', async (format, files, roles) => {
  expect(await previewScores(files)).toMatchObject({
    format,
    roles,
    problem: null,
    result: { isPartial: false },
  });
});

it('reads only the start of a large table', async () => {
  const { result } = await previewScores([
    file(`same,score\n${'1,0.75000000000000\n0,0.25000000000000\n'.repeat(100_000)}broken`),
  ]);
  expect(result).toMatchObject({
    isPartial: true,
    algorithms: [{ matchMean: expect.closeTo(0.75), nonMatchMean: expect.closeTo(0.25) }],
  });
});

it('shows the values to choose from beside a problem', async () => {
  const { files, problem } = await previewScores([file('outcome,x\nPoor,1\nGood,2\nGood,3\n')]);
  expect(problem?.remedy).toContain('--truth');
  expect(files[0].columns[0].values).toEqual([
    { value: 'Good', count: 2 },
    { value: 'Poor', count: 1 },
  ]);
});

it('proposes a mapping of trials, and keeps what the user chose', async () => {
  const files = [file('Subject,left,right,Response,same\n1,a.png,b.png,S,1\n1,a.png,c.png,D,0\n')];
  const { mapping, result } = await previewTrials(files);
  expect(mapping).toMatchObject({
    participant: 'Subject',
    probe: 'left',
    target: 'right',
    ratingValues: { S: 1, D: 0 },
  });
  expect(result).toMatchObject({ trials: 2, matchMean: 1, nonMatchMean: 0 });
  expect((await previewTrials(files, { ...mapping, ratingValues: { S: 0, D: 1 } })).result?.matchMean).toBe(
    0,
  );
});
