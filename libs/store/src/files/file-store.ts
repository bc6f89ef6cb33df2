/** Immutable files by id. */
export interface FileStore {
  /** Takes over a finished file from the scratch folder. Once this resolves, the file survives a power cut. */
  put(id: string, scratchPath: string): Promise<void>;
  /** A path on this machine from which the file can be read. */
  localPath(id: string): Promise<string>;
  remove(id: string): Promise<void>;
}
