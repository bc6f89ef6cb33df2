import { createWriteStream } from 'node:fs';
import { stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Transaction } from '../database';
import type { StoreLocation } from '../open';
import { diskStore } from './disk-store';
import type { FileStore } from './file-store';
import { withScratchFolder } from './scratch';

const UNUSED_FOR_MS = 24 * 3_600_000;

/** This machine's copies of files that are kept in S3, since matrices and photos are read from a path. */
export class LocalCopies {
  readonly disk: FileStore;
  private readonly root: string;

  constructor(private readonly location: StoreLocation) {
    this.root = join(location.dataFolder, 'copies');
    this.disk = diskStore(this.root);
  }

  async pathOf(id: string, download: (id: string) => Promise<Readable>): Promise<string> {
    const path = join(this.root, id);
    await utimes(path, new Date(), new Date()).catch(() =>
      withScratchFolder({ location: this.location }, async (folder) => {
        await pipeline(await download(id), createWriteStream(join(folder, 'file'), { mode: 0o600 }));
        await this.disk.put(id, join(folder, 'file'));
      }),
    );
    return path;
  }

  /** Drops the copies that have lain unused, and those of files that another machine has deleted. */
  async prune(db: Transaction): Promise<void> {
    const ids = await this.disk.ids();
    const deleted = await db.$queryRaw<{ id: string }[]>`
      SELECT unnest(${ids}::text[]) AS id EXCEPT SELECT id FROM "StoredFile"`;
    for (const { id } of deleted) await this.disk.remove(id);
    for (const id of ids) {
      const status = await stat(join(this.root, id)).catch(() => null);
      if (status && Date.now() - status.mtimeMs > UNUSED_FOR_MS) await this.disk.remove(id);
    }
  }
}
