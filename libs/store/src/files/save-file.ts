import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Store } from '../open';
import { withScratchFolder } from './scratch';

interface SavedFile {
  id: string;
  bytes: number;
}

/**
 * Stores bytes under their hash. Point a foreign key at the id soon: a file with none is collected.
 * Not for use inside a transaction.
 */
export function saveFile(
  store: Store,
  projectId: string,
  content: Uint8Array | AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<SavedFile> {
  return withScratchFolder(store, async (folder) => {
    const path = join(folder, 'file');
    const hash = createHash('sha256');
    let bytes = 0;
    async function* hashed(): AsyncIterable<Uint8Array> {
      for await (const chunk of content instanceof Uint8Array ? [content] : content) {
        hash.update(chunk);
        bytes += chunk.length;
        yield chunk;
      }
    }
    await pipeline(hashed, createWriteStream(path, { mode: 0o600, highWaterMark: 2 ** 22 }));
    const id = `${projectId}/${hash.digest('hex')}`;
    await store.db.storedFile.upsert({
      where: { id },
      create: { id, projectId, bytes },
      update: { claimedAt: new Date() },
    });
    await store.files.put(id, path);
    return { id, bytes };
  });
}

export function sha256Of(fileId: string): string {
  return fileId.slice(fileId.indexOf('/') + 1);
}
