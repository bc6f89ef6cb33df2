import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startEmbeddedDatabase } from '@likeness/store/embedded';
import { expect, onTestFinished, test } from 'vitest';
import { ERRORS, eventually } from '../support/api';
import { likeness, scratchFolder } from '../support/likeness';
import { startServer } from '../support/server';
import { allRows, sql } from '../support/stored';

test('a database from a newer release is refused untouched', async () => {
  const server = await startServer({ args: ['--concurrency', '0'] });
  onTestFinished(() => server.stop('SIGKILL'));
  await server.api.createProject();
  await sql(
    server,
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('1', 'unknown', 'from_the_future', now())`,
  );
  // The queue stamps its own tables for as long as the server runs.
  const ourRows = async () => (await allRows(server)).filter((row) => /^[A-Z_]/.test(row));
  const before = await ourRows();
  await server.stop();
  const { status, stderr } = likeness(['serve', '--port', '0'], server.env);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^This database was written by a newer release.*from_the_future.*\nUpgrade.*\n$/),
  ]);
  if (!server.databaseUrl) onTestFinished((await startEmbeddedDatabase(server.dataFolder)).stop);
  expect(await ourRows()).toEqual(before);
});

const PRIVATE_MOUNTS = ['--map-root-user', '--mount'];
const DISK_MB = 100;

/** A real file system, which lasts as long as the process that mounted it. */
async function smallDisk() {
  const folder = scratchFolder();
  const script = `mount -t tmpfs -o size=${DISK_MB}m tmpfs "$0" && echo && cat`;
  const holder = spawn('unshare', [...PRIVATE_MOUNTS, 'sh', '-c', script, folder]);
  onTestFinished(() => void holder.stdin.end());
  await once(holder.stdout, 'data');
  return `/proc/${holder.pid}/root${folder}`;
}

test.skipIf(spawnSync('unshare', [...PRIVATE_MOUNTS, 'true']).status !== 0)(
  'a full disk is named as such, and loses nothing',
  async () => {
    const disk = await smallDisk();
    let server = await startServer({ dataFolder: join(disk, 'data'), args: ['--concurrency', '0'] });
    onTestFinished(() => server.stop('SIGKILL'));
    const { api } = server;
    const [project, tooMuch] = [await api.createProject(), Buffer.alloc((DISK_MB + 1) * 2 ** 20)];
    await expect(api.upload(project, 'large', tooMuch)).rejects.toThrow("The server's disk is full");
    await api.upload(project, 'small', 'The failed upload has given its space back.');
    if (server.databaseUrl) return;

    expect(() => writeFileSync(join(disk, 'filler'), tooMuch)).toThrow('ENOSPC');
    const describing = `mutation { projectUpdate(project: "${project}", input: { description: "${randomBytes(9000).toString('hex')}" }) { ${ERRORS} } }`;
    await expect(api.mutate(describing)).rejects.toThrow("The server's disk is full");
    // As if the write-ahead log had reached the end of its file.
    await sql(server, 'SELECT pg_switch_wal()');
    void api.createProject().catch(() => {});
    const message = /The disk that holds \S+ is full.\nFree some space.*\n$/;
    await eventually(() => message.test(server.output()));
    expect(await server.stop()).not.toBe(0);
    await expect(server.restart()).rejects.toThrow(message);

    rmSync(join(disk, 'filler'));
    server = await server.restart();
    expect(await api.project(project, 'description')).toEqual({ description: '' });
    expect(await (await api.fetch('/api/check')).json()).toEqual({
      checked: 1,
      missing: [],
      altered: [],
      orphaned: [],
    });
  },
);
