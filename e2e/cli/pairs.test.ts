import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { likeness, likenessJson, scratchFolder } from '../support/likeness';

const folder = scratchFolder();
const [scores, out] = ['scores.csv', 'chosen.csv'].map((name) => join(folder, name));
const offsets = [-9, -8, ...Array(40).fill(0), 8, 9];
const rows = [0, 1].flatMap((same) =>
  offsets.map((offset, i) => `pair ${same}-${i},${same},${30 * same + offset}`),
);
writeFileSync(scores, ['pair,same,score', ...rows].join('\n'));

test('writes a scores table of easy and difficult pairs that can be read back', () => {
  expect(likeness(['pairs', scores, '--per-cell', '2', '--out', out])).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(readFileSync(out, 'utf8').split('\n')).toEqual(
    expect.arrayContaining([
      'pair,same,score,difficulty,chosen_by',
      'pair 1-0,1,21,difficult,score',
      'pair 0-0,0,-9,easy,score',
    ]),
  );
  expect(likenessJson(['roc', out, '--where', 'difficulty=easy']).algorithms).toMatchObject([
    { matches: 2, nonMatches: 2 },
  ]);
});

test('the baseline gets no verdict on the table that it chose', () => {
  const trials = join(folder, 'trials.csv');
  likeness(['pairs', scores, '--per-cell', '2', '--out', out]);
  const ratings = ['a,pair 1-0,1', 'a,pair 0-0,5', 'b,pair 1-1,4', 'b,pair 0-1,2'];
  writeFileSync(trials, ['participant,pair,rating', ...ratings].join('\n'));
  const scale = ['--sure-same', '1', '--sure-different', '5'];
  expect(likenessJson(['compare', '--trials', trials, '--scores', out, ...scale]).algorithms).toMatchObject([
    { verdict: null, note: 'The pairs were chosen by its own scores.' },
  ]);
});

test('reports short cells', () => {
  const { stderr } = likeness(['pairs', scores, '--per-cell', '2', '--cut-off', '3.3', '--out', out]);
  expect(stderr).toContain('The easy match cell has 1 of 2 pairs. --cut-off 3.08 would fill it.');
});

test('never writes over its input', () => {
  expect(likeness(['pairs', scores, '--per-cell', '1', '--out', scores]).status).toBe(1);
  expect(readFileSync(scores, 'utf8')).not.toContain('difficulty');
});

test('distances are still distances when they are read back', () => {
  const chosen = join(folder, 'new folder', 'chosen.csv');
  expect(likeness(['pairs', scores, '--distance', '--per-cell', '2', '--out', chosen]).status).toBe(0);
  expect(likenessJson(['roc', chosen]).algorithms).toMatchObject([{ direction: 'distance', auc: 0 }]);
});

test('a likely failure code among the chosen pairs is pointed out', () => {
  const coded = join(folder, 'coded.csv');
  writeFileSync(coded, 'same,score\n1,0.9\n1,0.7\n0,0.2\n0,0.3\n0,-1\n0,-1\n');
  const args = ['pairs', coded, '--per-cell', '2', '--cut-off', '0', '--out', out];
  expect(likeness(args).stderr).toContain('add --failure-code=-1.');
  expect(likeness([...args, '--failure-code=-1']).stderr).not.toContain('--failure-code');
});
