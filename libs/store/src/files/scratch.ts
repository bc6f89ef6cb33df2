import { mkdir, mkdtemp, open, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Store } from '../open';
import { tryLock } from 'fs-native-extensions';

const LOCK = '.in-use';
// A folder is not locked in the instant after it is made.
const SETTLING_MS = 2000;

/** Lends a private folder on the same disk as the stored files, and removes it afterwards. */
export async function withScratchFolder<Result>(
  { location }: Pick<Store, 'location'>,
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const root = join(location.dataFolder, 'scratch');
  await mkdir(root, { recursive: true, mode: 0o700 });
  const folder = await mkdtemp(join(root, 'work-'));
  const lock = await open(join(folder, LOCK), 'a');
  try {
    tryLock(lock.fd);
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true }).finally(() => lock.close());
  }
}

/** Removes what cancelled runs and killed processes left behind: the folders that nobody has locked. */
export async function sweepScratch({ location }: Store): Promise<void> {
  const root = join(location.dataFolder, 'scratch');
  for (const name of await readdir(root).catch(() => [])) {
    const folder = join(root, name);
    const status = await stat(folder).catch(() => null);
    if (!status || Date.now() - status.mtimeMs < SETTLING_MS) continue;
    const lock = await open(join(folder, LOCK), 'a').catch(() => null);
    if (lock && tryLock(lock.fd)) await rm(folder, { recursive: true, force: true });
    await lock?.close();
  }
}
