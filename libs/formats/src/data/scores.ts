import type { Labels } from './labels';

// Everything here is plain data, so that it can be passed to a thread.

export type Direction = 'similarity' | 'distance';

/** `length` little-endian values that stay on disk and are read in chunks. */
export interface FileRegion {
  path: string;
  byteOffset: number;
  length: number;
  type: 'float32' | 'float64' | 'uint8';
}

/** One value per pair, exactly as the algorithm gave it. A matrix runs row by row. NaN is a failure. */
export type ScoreColumn = Float32Array | Float64Array | FileRegion;

export interface AlgorithmScores {
  name: string;
  /** Null where neither the file nor the user said. */
  direction: Direction | null;
  values: ScoreColumn;
  /** Values besides NaN that mark a failed comparison. */
  failureCodes: number[];
}

export interface PairList {
  layout: 'list';
  count: number;
  /** 1 for a match pair, 0 for a non-match pair. */
  same: Uint8Array;
  pair?: Labels;
  probe?: Labels;
  target?: Labels;
  /** The two identity columns come together and share one `names`. */
  probeIdentity?: Labels;
  targetIdentity?: Labels;
  attributes: Record<string, Labels>;
}

/** The photos along one side of a matrix, in its order. */
export interface PhotoList {
  /** Null where the labels are people and not photos. */
  names: string[] | null;
  identities: string[];
  attributes: Record<string, Labels>;
}

/** Rows are probes and columns targets. It has both photo lists, a mask, or all three. */
export interface PairMatrix {
  layout: 'matrix';
  rows: number;
  columns: number;
  probes?: PhotoList;
  targets?: PhotoList;
  /** BEE's bytes: 0xff match, 0x7f non-match, 0x00 left out. */
  mask?: Uint8Array | FileRegion;
}

export type Pairs = PairList | PairMatrix;

export interface ScoreTable {
  pairs: Pairs;
  algorithms: AlgorithmScores[];
  /** What the reader left out or doubts, for the user. */
  warnings?: string[];
}
