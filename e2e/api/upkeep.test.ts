import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openBackup } from '@likeness/store/backup';
import { likeness, scratchFolder } from '../support/likeness';
import { serverForFile } from '../support/server-for-file';

const server = await serverForFile();
const { api } = server;
const folder = scratchFolder();
const backup = join(folder, 'backup.zip');
const project = await api.createProject();
for (const text of ['one', 'two', 'three']) await api.upload(project, text, text);

async function contentOf(path) {
  const { manifest, close } = await openBackup(path);
  close();
  return manifest;
}

test('a backup with any byte changed, or cut short, is refused or else holds the same', async () => {
  expect(likeness(['backup', backup], server.env).status).toBe(0);
  const [bytes, content] = [readFileSync(backup), await contentOf(backup)];
  const damaged = join(folder, 'damaged.zip');
  await fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.boolean(), async (at, cut) => {
      writeFileSync(
        damaged,
        cut ? bytes.subarray(0, at) : bytes.map((byte, i) => (i === at ? byte ^ 4 : byte)),
      );
      const outcome = await contentOf(damaged).catch((error) => error);
      if (outcome instanceof Error) expect(outcome.message).toContain('is damaged');
      else expect(outcome).toEqual(content);
    }),
    { numRuns: 60 },
  );
});

test('restoring a damaged backup changes nothing', () => {
  writeFileSync(join(folder, 'cut.zip'), readFileSync(backup).subarray(0, -30));
  const { status, stderr } = likeness(['restore', join(folder, 'cut.zip'), '--data', join(folder, 'new')]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('is damaged')]);
  expect(existsSync(join(folder, 'new'))).toBe(false);
});

test('a store that is in use is not restored over', () => {
  const { status, stderr } = likeness(['restore', backup], server.env);
  expect([status, stderr]).toEqual([1, expect.stringContaining('in use')]);
});

test('check names the missing, altered and orphaned files, and a backup says what it lacks', async () => {
  expect(likeness(['check'], server.env)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('3 checked'),
  });
  const { id } = await api.project(project, 'id');
  const files = join(server.dataFolder, 'files', id);
  const [lost, changed] = readdirSync(files);
  rmSync(join(files, lost));
  appendFileSync(join(files, changed), '!');
  writeFileSync(join(files, 'stray'), '');
  const { status, stdout } = likeness(['check', '--json'], server.env);
  expect([status, JSON.parse(stdout)]).toEqual([
    1,
    { checked: 3, missing: [`${id}/${lost}`], altered: [`${id}/${changed}`], orphaned: [`${id}/stray`] },
  ]);
  expect(likeness(['backup', backup], server.env).stderr).toContain("lacks 1 of the store's files");
});

test('a taken port and an unreachable database get a remedy and no stack', () => {
  const port = new URL(server.url).port;
  const data = server.databaseUrl ? join(folder, 'other') : server.dataFolder;
  const taken = likeness(['serve', '--port', port, '--data', data], server.env).stderr;
  expect(taken).toMatch(
    server.databaseUrl ? /^Port \d+ is taken.\nStop.*\n$/ : /^The data folder .* is in use.*\nStop.*\n$/,
  );
  const DATABASE_URL = `postgresql://nobody@localhost/none?host=${folder}`;
  expect(likeness(['worker'], { ...server.env, DATABASE_URL }).stderr).toMatch(
    /^The database cannot be reached.*\nCheck.*\n$/,
  );
});
