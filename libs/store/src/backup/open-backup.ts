import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { openPromise, type Entry } from 'yauzl';
import { migrationNames } from '../database';
import { StoreError } from '../errors';
import { BACKUP_FORMAT, MANIFEST, type Manifest } from './format';

export interface Backup {
  manifest: Manifest;
  read(entry: string): Promise<Readable>;
  close(): void;
}

/** Reads all of a backup, and refuses one that is damaged or from a newer release. */
export async function openBackup(path: string): Promise<Backup> {
  await stat(path);
  const backup = await openVerified(path).catch((error: Error) => {
    throw new StoreError(
      `${path} is damaged, or is not a Likeness backup: ${error.message}`,
      'Nothing was changed. Use another copy of the backup.',
    );
  });
  const { format, migrations } = backup.manifest;
  if (format === BACKUP_FORMAT && migrations.every((name) => migrationNames().includes(name))) return backup;
  backup.close();
  throw new StoreError(`${path} was written by a newer release of Likeness.`, 'Upgrade Likeness.');
}

async function openVerified(path: string): Promise<Backup> {
  const zip = await openPromise(path, { autoClose: false });
  const entries = new Map<string, Entry>();
  async function read(name: string): Promise<Readable> {
    const entry = entries.get(name);
    if (!entry) throw new Error(`it has no ${name}`);
    return zip.openReadStreamPromise(entry);
  }
  async function sha256(name: string): Promise<string> {
    const hash = createHash('sha256');
    for await (const chunk of await read(name)) hash.update(chunk as Buffer);
    return hash.digest('hex');
  }
  try {
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
    const manifest = (await json(await read(MANIFEST))) as Manifest;
    if (crc32(JSON.stringify(manifest)) !== entries.get(MANIFEST)?.crc32)
      throw new Error(`${MANIFEST} has changed`);
    for (const [name, hash] of Object.entries(manifest.entries)) {
      if ((await sha256(name)) !== hash) throw new Error(`${name} has changed`);
    }
    return { manifest, read, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}
