// `npm run keep-store -- NAME` keeps a simulated project as this release stores it, for every later release to open.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, zstdCompressSync } from 'node:zlib';
import { likeness } from '../support/likeness';
import { startServer } from '../support/server';
import { holdingsOf } from './holdings';
import { smallProject } from './small-project';

const folder = join(import.meta.dirname, 'kept', process.argv[2]);
mkdirSync(join(folder, '..'), { recursive: true });
mkdirSync(folder);

const server = await startServer();
await smallProject(server.api);
writeFileSync(join(folder, 'holdings.json'), JSON.stringify(await holdingsOf(server.api, 1)));
const { status, stderr } = likeness(['backup', join(folder, 'backup.zip')], server.env);
if (status !== 0) throw new Error(stderr);
await server.stop();

const tar = execFileSync('tar', ['-c', '--exclude=./socket', '-C', server.dataFolder, '.'], {
  maxBuffer: 2 ** 28,
});
const params = { [constants.ZSTD_c_compressionLevel]: 19, [constants.ZSTD_c_windowLog]: 27 };
writeFileSync(join(folder, 'data.tar.zst'), zstdCompressSync(tar, { params }));
