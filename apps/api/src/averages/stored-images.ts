import { readFile } from 'node:fs/promises';
import type { Image } from '@likeness/formats/data';
import { decodeImage } from '@likeness/formats/images';
import type { Store } from '@likeness/store/open';
import { found } from '../server/refusal';

/** Of a drawing or a run. */
export type NamedFiles = { name: string; fileId: string }[];

export function fileIdOf(files: NamedFiles, name: string): string {
  return found(
    files.find((file) => file.name === name),
    'file',
  ).fileId;
}

export async function storedBytes(store: Store, files: NamedFiles, name: string): Promise<Buffer> {
  return readFile(await store.files.localPath(fileIdOf(files, name)));
}

export async function storedImage(store: Store, files: NamedFiles, name: string): Promise<Image> {
  return decodeImage(await storedBytes(store, files, name), name);
}
