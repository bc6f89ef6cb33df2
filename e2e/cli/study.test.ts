import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { syntheticPhotos } from '@likeness/demo/faces';
import { writeTem } from '@likeness/formats/landmarks';
import { beforeAll, expect, test } from 'vitest';
import { likeness, likenessJson, referenceData, scratchFolder } from '../support/likeness';

const folder = scratchFolder();
const out = scratchFolder();

beforeAll(async () => {
  for await (const { identity, name, jpeg, landmarks } of syntheticPhotos({
    people: 4,
    photosPerPerson: 8,
    size: 160,
  })) {
    if (identity === 'synthetic-04' && name > 'synthetic-04_03') continue;
    const person = join(folder, name === 'synthetic-04_01.jpg' ? 'synthetic-01' : identity);
    mkdirSync(person, { recursive: true });
    writeFileSync(join(person, name), jpeg);
    writeFileSync(join(person, name.replace('.jpg', '.tem')), writeTem(landmarks));
  }
});

test('recognition prints its finding, table and methods, names who is left out, and plots', () => {
  const plot = join(out, 'recognition.svg');
  const { stdout, stderr } = likeness([
    'study',
    'recognition',
    folder,
    '--photos',
    '1,7',
    '--seed',
    '3',
    '--plot',
    plot,
  ]);
  expect(stdout).toMatch(/^The hit rate went from \d+% with one photo to \d+% with an average of 7/);
  expect(stdout).toMatch(/^7 +\d+\.\d%/m);
  expect(stdout).toContain('(seed 3)');
  expect(stderr).toContain('Left out synthetic-04: the study needs 8 different photos, and they have 1.');
  expect(readFileSync(plot, 'utf8')).toContain('<svg');
});

test('convergence fits its size to the photos, and writes difference images and a report', () => {
  const [images, report] = [join(out, 'images'), join(out, 'report.html')];
  const { levels } = likenessJson(['study', 'convergence', folder, '--images', images, '--report', report]);
  expect(levels[1].error.mean).toBeLessThan(levels[0].error.mean);
  expect(readdirSync(images)).toContain('synthetic-02-difference-at-4.png');
  expect(readFileSync(report, 'utf8')).toContain('data:image/webp');
});

test('contamination runs with the embedding of each average', () => {
  const options = '--matcher embedding --photos-per-average 4 --levels 4 --repeats 1'.split(' ');
  const { levels } = likenessJson(['study', 'contamination', folder, ...options]);
  expect(levels.map(({ hitRate }) => hitRate)).toEqual([1, 0]);
});

test('intruders finds the misfiled photo', () => {
  const { suspects } = likenessJson(['study', 'intruders', folder]);
  expect(suspects[0]).toMatchObject({ identity: 'synthetic-01', photo: 'synthetic-04_01.jpg' });
});

test("an outside matcher's two rounds go out and come back", () => {
  const exported = join(out, 'outside');
  const command = ['study', 'outside-matcher', folder, '--probes-per-person', '3', '--out', exported];
  const fillIn = (list) => {
    const [header, ...rows] = readFileSync(join(exported, list), 'utf8').trim().split(/\r?\n/);
    const scored = rows.map((row) => {
      const [probe, target, own, other] = row.split(',');
      expect(readdirSync(exported)).toEqual(expect.arrayContaining([`${probe}.png`, `${target}.png`]));
      return `${row},${own !== other ? 0.5 : /^photo-000[12]/.test(probe) ? 0.9 : 0.1}`;
    });
    writeFileSync(join(out, list), [`${header},score`, ...scored].join('\n'));
    return join(out, list);
  };
  likenessJson(command);
  const first = fillIn('pairs.csv');
  likenessJson([...command, '--distance', '--scores', first]);
  const { hitRates } = likenessJson([
    ...command,
    '--distance',
    '--scores',
    first,
    fillIn('pairs-missed.csv'),
  ]);
  expect(hitRates.map(({ hits, probes }) => `${hits}/${probes}`)).toEqual(['7/9', '3/3', '1/1']);

  const scored = readFileSync(first, 'utf8');
  writeFileSync(join(exported, 'pairs.csv'), scored);
  expect(likeness(command).stderr).toContain('may hold your scores');
  expect(readFileSync(join(exported, 'pairs.csv'), 'utf8')).toBe(scored);
});

test('the simulation is fixed by its seed', () => {
  const run = () => likenessJson(['study', 'simulation', '--repeats', '2', '--noise', '1', '--seed', '5']);
  expect(run()).toEqual({ ...run(), study: 'simulation' });
});

test.each([
  [['recognition', folder, '--photos', '19'], 'lower the largest of “Photos per average” (--photos) to'],
  [['recognition', join(folder, 'synthetic-02')], 'one subfolder per person'],
  [['contamination', folder, '--levels', '20'], '--levels: A level cannot replace more'],
])('bad input is explained: %j', (args, message) => {
  const { status, stderr } = likeness(['study', ...args]);
  expect(status).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test.skipIf(!referenceData)('averages help on the ORL photos, which have no landmarks', () => {
  const orl = join(referenceData, 'faces/orl');
  const { hitRates } = likenessJson(['study', 'recognition', orl, '--aligned', '--repeats', '3']);
  expect(hitRates.map(({ photos }) => photos)).toEqual([1, 2, 3, 6, 9]);
  expect(hitRates[4].hitRate).toBeGreaterThan(hitRates[0].hitRate + 0.15);
});
