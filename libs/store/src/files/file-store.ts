import type { Readable } from 'node:stream';
import { StoreError } from '../errors';

/** Immutable files by id. Reading one that is not there throws a MissingFile. */
export interface FileStore {
  /** Takes over a finished file from the scratch folder. Once this resolves, the file survives a power cut. */
  put(id: string, scratchPath: string): Promise<void>;
  /** A path on this machine from which the file can be read. */
  localPath(id: string): Promise<string>;
  /** The stored bytes themselves, never a local copy. */
  read(id: string): Promise<Readable>;
  remove(id: string): Promise<void>;
  ids(): Promise<string[]>;
}

export class MissingFile extends StoreError {
  constructor(id: string) {
    super(
      `The stored file ${id} is missing.`,
      'Run `likeness check`. Every process needs the same data folder, or the same LIKENESS_S3_URL.',
    );
  }
}
