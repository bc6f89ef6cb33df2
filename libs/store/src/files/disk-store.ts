import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FileStore } from './file-store';

export function diskStore(root: string): FileStore {
  return {
    async put(id, scratchPath) {
      const path = join(root, id);
      await flush(scratchPath);
      if (await mkdir(dirname(path), { recursive: true, mode: 0o700 })) await flush(root);
      await rename(scratchPath, path);
      await flush(dirname(path));
    },
    localPath: async (id) => join(root, id),
    remove: (id) => rm(join(root, id), { force: true }),
  };
}

async function flush(path: string): Promise<void> {
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}
