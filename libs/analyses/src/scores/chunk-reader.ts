import type { AlgorithmScores } from '@likeness/formats/data';
import { Chunk } from '@likeness/stats/ranking';
import { ColumnReader } from './column-reader';
import { rowClassifier } from './matrix-classes';
import type { PairSource } from './pair-source';
import { signOf } from './scale';
import type { OnProgress } from './types';

/** Small enough that a chunk's arrays stay in a core's own cache. */
const PAIRS_PER_CHUNK = 16_384;

/** Reads a list or a matrix into one reused chunk. A matrix's chunks are whole rows. */
export class ChunkReader {
  readonly chunk: Chunk;
  readonly chunkCount: number;
  /** The index of the chunk's first pair. */
  start = 0;
  private readonly values: ColumnReader;
  private readonly mask: ColumnReader | undefined;
  private readonly classifyRow: ReturnType<typeof rowClassifier> | undefined;

  constructor(
    readonly source: PairSource,
    private readonly algorithm: AlgorithmScores,
  ) {
    const width = source.layout === 'matrix' ? Math.max(1, source.columns) : 1;
    this.chunk = new Chunk(width * Math.max(1, Math.floor(PAIRS_PER_CHUNK / width)));
    this.chunkCount = Math.ceil(source.count / this.chunk.capacity);
    this.values = new ColumnReader(algorithm.values);
    if (source.layout === 'list') return;
    this.mask = source.mask && new ColumnReader(source.mask);
    this.classifyRow = rowClassifier(source);
  }

  /** Loads scores and classes. It returns false, and loads nothing, where the filter leaves out every row. */
  load(index: number): boolean {
    const { chunk, source, algorithm } = this;
    const start = (this.start = index * chunk.capacity);
    const length = (chunk.length = Math.min(chunk.capacity, source.count - start));
    const classes = chunk.classes.view();
    if (source.layout === 'list') classes.set(source.classes.subarray(start, start + length));
    else {
      const { columns, groups } = source;
      const rows = groups.probe.subarray(start / columns, (start + length) / columns);
      if (rows.every((group) => group < 0)) return false;
      this.mask?.read(start, length, classes);
      for (let at = 0; at < length; at += columns) {
        this.classifyRow?.((start + at) / columns, classes.subarray(at, at + columns));
      }
    }
    this.values.read(start, length, chunk.raw.view());
    chunk.orient(
      this.values.type === 'float32' ? 'float32' : 'float64',
      signOf(algorithm),
      algorithm.failureCodes,
    );
    return true;
  }

  /** Adds each pair's two identities to the loaded chunk, where they are known. */
  loadIdentities(): void {
    const { chunk, source, start } = this;
    if (!source.identities) return;
    const { probe, target } = source.identities;
    const [probes, targets] = [chunk.probeIdentities.view(), chunk.targetIdentities.view()];
    if (source.layout === 'list') {
      probes.set(probe.subarray(start, start + chunk.length));
      targets.set(target.subarray(start, start + chunk.length));
      return;
    }
    for (let at = 0; at < chunk.length; at += source.columns) {
      probes.fill(probe[(start + at) / source.columns], at, at + source.columns);
      targets.set(target, at);
    }
  }

  /** Loads each chunk in turn. Threads that share a counter each take the next chunk that none has taken. */
  forEach(visit: () => void, onProgress?: OnProgress, counter: Int32Array = new Int32Array(1)): void {
    try {
      for (let index, visited = 0; (index = Atomics.add(counter, 0, 1)) < this.chunkCount; visited++) {
        if (visited % 256 === 0) onProgress?.(index / this.chunkCount);
        if (this.load(index)) visit();
      }
    } finally {
      this.close();
    }
  }

  close(): void {
    this.values.close();
    this.mask?.close();
  }
}

/** A run of pairs for a loop in TypeScript. Scores are similarities, with −∞ for a failure. */
interface PairRun {
  length: number;
  scores: Float64Array;
  classes: Uint8Array;
  /** The index of the first pair in the list or matrix. */
  start: number;
  /** Pair i's probe is `probe + i × probeStep` and its target `target + i`: rows of a list, or a row and a column. */
  probe: number;
  probeStep: number;
  target: number;
}

/** Visits a list in chunks, and a matrix row by row. */
export function forEachRun(
  source: PairSource,
  algorithm: AlgorithmScores,
  visit: (run: PairRun) => void,
  onProgress?: OnProgress,
): void {
  const reader = new ChunkReader(source, algorithm);
  const [allScores, allClasses] = [reader.chunk.scores.view(), reader.chunk.classes.view()];
  reader.forEach(() => {
    const length = source.layout === 'list' ? reader.chunk.length : source.columns;
    for (let at = 0; at < reader.chunk.length; at += length) {
      const start = reader.start + at;
      const [scores, classes] = [allScores.subarray(at, at + length), allClasses.subarray(at, at + length)];
      const [probe, probeStep, target] =
        source.layout === 'list' ? [start, 1, start] : [start / length, 0, 0];
      visit({ length, scores, classes, start, probe, probeStep, target });
    }
  }, onProgress);
}
