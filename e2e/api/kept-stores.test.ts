import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zstdDecompressSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { holdingsOf } from '../stores/holdings';
import { likeness, scratchFolder } from '../support/likeness';
import { createPostgresDatabase, startServer } from '../support/server';

const kept = join(import.meta.dirname, '../stores/kept');
const onPostgres = process.env.LIKENESS_TEST_DATABASE === 'postgres';

async function restored(folder) {
  const [databaseUrl, dataFolder] = [await createPostgresDatabase(), scratchFolder()];
  const restore = likeness(['restore', join(folder, 'backup.zip'), '--data', dataFolder], {
    DATABASE_URL: databaseUrl,
  });
  expect(restore).toMatchObject({ status: 0 });
  return { databaseUrl, dataFolder };
}

function unpacked(folder) {
  const dataFolder = scratchFolder();
  const input = zstdDecompressSync(readFileSync(join(folder, 'data.tar.zst')));
  execFileSync('tar', ['-x', '-C', dataFolder], { input });
  return { dataFolder };
}

test.each(readdirSync(kept))(
  `the ${onPostgres ? 'backup' : 'data folder'} of %s opens whole`,
  async (name) => {
    const folder = join(kept, name);
    const server = await startServer(onPostgres ? await restored(folder) : unpacked(folder));
    onTestFinished(() => server.stop('SIGKILL'));
    expect(await holdingsOf(server.api, 2)).toEqual(
      JSON.parse(readFileSync(join(folder, 'holdings.json'), 'utf8')),
    );
    expect(likeness(['check'], server.env)).toMatchObject({ status: 0 });
  },
);
