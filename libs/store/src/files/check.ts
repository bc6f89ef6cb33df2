import { createHash } from 'node:crypto';
import type { Store } from '../open';
import { MissingFile, type FileStore } from './file-store';
import { referencedFileIds } from './garbage';
import { sha256Of } from './save-file';

export interface FileCheck {
  checked: number;
  missing: string[];
  altered: string[];
  /** In the file store, and unknown to the database. */
  orphaned: string[];
}

/** Reads every file. The server goes on meanwhile, so each finding is confirmed at the end. */
export async function checkFiles({ db, files }: Store): Promise<FileCheck> {
  const listed = await files.ids();
  const known = new Set((await db.storedFile.findMany({ select: { id: true } })).map(({ id }) => id));
  const needed = await referencedFileIds(db);
  const missing: string[] = [];
  const altered: string[] = [];
  for (const id of needed) {
    const hash = await hashOfStored(files, id);
    if (hash === null) missing.push(id);
    else if (hash !== sha256Of(id)) altered.push(id);
  }
  const stillNeeded = new Set(await referencedFileIds(db));
  const stillListed = new Set(await files.ids());
  return {
    checked: needed.length,
    missing: missing.filter((id) => stillNeeded.has(id)),
    altered,
    orphaned: listed.filter((id) => !known.has(id) && stillListed.has(id)),
  };
}

async function hashOfStored(files: FileStore, id: string): Promise<string | null> {
  const hash = createHash('sha256');
  try {
    for await (const chunk of await files.read(id)) hash.update(chunk as Buffer);
  } catch (error) {
    if (error instanceof MissingFile) return null;
    throw error;
  }
  return hash.digest('hex');
}
