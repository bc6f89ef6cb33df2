import { createReadStream, existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { MissingFile, type FileStore } from './file-store';

export function diskStore(root: string): FileStore {
  async function localPath(id: string): Promise<string> {
    if (!existsSync(join(root, id))) throw new MissingFile(id);
    return join(root, id);
  }
  return {
    localPath,
    async put(id, scratchPath) {
      const path = join(root, id);
      await flush(scratchPath);
      if (await mkdir(dirname(path), { recursive: true, mode: 0o700 })) await flush(root);
      await rename(scratchPath, path);
      await flush(dirname(path));
    },
    read: async (id) => createReadStream(await localPath(id), { highWaterMark: 2 ** 20 }),
    remove: (id) => rm(join(root, id), { force: true }),
    async ids() {
      const entries = existsSync(root) ? await readdir(root, { recursive: true, withFileTypes: true }) : [];
      return entries
        .filter((entry) => entry.isFile())
        .map((file) => relative(root, join(file.parentPath, file.name)));
    },
  };
}

async function flush(path: string): Promise<void> {
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}
