import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { likeness, likenessJson, referenceData, scratchFolder } from '../support/likeness';

const folder = scratchFolder();
const scores = join(folder, 'scores.csv');
writeFileSync(scores, 'same,score\n1,0.9\n1,0.8\n1,0.4\n0,0.7\n0,0.3\n0,0.2\n0,0.1\n');

test('prints the figures as JSON', () => {
  const point = { far: 0.001, verificationRate: 2 / 3, achievedFar: 0, threshold: 0.8, resolvable: false };
  expect(likenessJson(['roc', scores, '--far', '0.001']).algorithms).toMatchObject([
    { name: 'score', matches: 3, nonMatches: 4, failed: 0, auc: 11 / 12, eer: 0.25, atFar: [point] },
  ]);
});

test('prints a table that says how the intervals were made, and draws a plot', () => {
  const { stdout } = likeness(['roc', scores, '--plot', join(folder, 'roc.svg')]);
  expect(stdout).toMatch(/score +3 +4 +0\.9167[^]*DeLong/);
  expect(readFileSync(join(folder, 'roc.svg'), 'utf8')).toContain('<svg');
});

test.each([
  [['--far', '5'], 'fractions from 0 to 1'],
  [['--distance', '--similarity'], 'cannot be used with'],
  [['--where', 'sex=male'], 'scores.csv: The scores have no attribute "sex"'],
])('refuses %j with a remedy', (options, message) => {
  const { status, stderr } = likeness(['roc', scores, ...options]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).not.toContain('    at ');
});

describe.skipIf(!referenceData)('published results', () => {
  test('aSAH agrees with pROC', () => {
    const path = join(referenceData!, 'scores/asah/aSAH.csv');
    const { algorithms, tests } = likenessJson([
      'roc',
      path,
      '--truth',
      'outcome=Poor',
      '--score',
      'wfns,s100b,ndka',
    ]);
    expect(algorithms[0].auc).toBeCloseTo(0.823678861788618, 14);
    expect(algorithms[0].aucStandardError ** 2).toBeCloseTo(0.00146991470882363, 16);
    expect(algorithms[2].aucInterval).toEqual([expect.closeTo(0.501245, 6), expect.closeTo(0.722671, 6)]);
    expect(tests[0].statistic).toBeCloseTo(2.20898359144091, 13);
    expect(tests[0].p).toBeCloseTo(0.0271757822291882, 14);
  });

  test.each([
    ['bee-matrices/scores.mtx --mask bee-matrices/scores.mask', [0.976005]],
    ['pyeer/exp1_true.txt --non-matches pyeer/exp1_false.txt', [0.965005]],
    ['bssr1/face-C.csv', [0.989089]],
    ['../trials/demogpairs/scores.csv', [0.983578, 0.984365]],
    [
      'deepface-pairs/face-recognition-pivot.csv --distance --score VGG-Face_cosine,OpenFace_cosine,DeepFace_cosine',
      [0.99051, 0.819082, 0.742857],
    ],
  ])('%s', (line, aucs) => {
    const args = line
      .split(' ')
      .map((arg) => (arg.includes('/') ? join(referenceData!, 'scores', arg) : arg));
    expect(likenessJson(['roc', ...args, '--no-intervals']).algorithms.map(({ auc }) => auc)).toEqual(
      aucs.map((auc) => expect.closeTo(auc, 5)),
    );
  });

  test('distances that are not declared stop the command', () => {
    const path = join(referenceData!, 'scores/bob/scores-nonorm-dev');
    expect(likeness(['roc', path])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--distance'),
    });
    expect(likenessJson(['roc', path, '--distance']).algorithms[0].auc).toBeCloseTo(0.929547, 6);
  });
});

test("a plot's numbers never replace the scores", () => {
  const { stderr } = likeness(['roc', scores, '--plot', scores]);
  expect(stderr).toContain('scores.csv: it is one of the input files');
  expect(readFileSync(scores, 'utf8')).toMatch(/^same,score/);
});

test('--distance spares a column that says it holds similarities, among others that do not', () => {
  const path = join(folder, 'mixed.csv');
  writeFileSync(path, 'same,similarity,distance\n1,0.9,0.1\n0,0.1,0.9\n');
  expect(likenessJson(['roc', path, '--distance']).algorithms.map(({ auc }) => auc)).toEqual([1, 1]);
});

test.each(['"1,234.5"', '1 234.5', '93%'])('an algorithm whose scores read %s is not passed over', (cell) => {
  const path = join(folder, 'grouped.csv');
  writeFileSync(path, `same,a,b\n1,0.9,${cell}\n0,0.1,${cell}\n`);
  expect(likeness(['roc', path]).stderr).toMatch(/row 2, column "b".*\n.*grouping of thousands/);
});

test('asks which is meant of two score columns that differ only in case', () => {
  const twins = join(folder, 'twins.csv');
  writeFileSync(twins, 'same,score,Score\n1,2,1\n0,1,2\n');
  expect(likeness(['roc', twins]).stderr).toContain('"score" and "Score" have the same name');
});
