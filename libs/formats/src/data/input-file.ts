export interface InputFile {
  /** Where the bytes are. A stored upload's path says nothing of its type. */
  path: string;
  /** What the user calls it, for messages and for its extension. */
  name: string;
}
