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
    expect.arrayContaining(['pair,same,score,difficulty', 'pair 1-0,1,21,difficult', 'pair 0-0,0,-9,easy']),
  );
  expect(likenessJson(['roc', out, '--where', 'difficulty=easy']).algorithms).toMatchObject([
    { matches: 2, nonMatches: 2 },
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
