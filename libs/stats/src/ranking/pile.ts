import type { Chunk, MATCH, NON_MATCH } from './chunk';

/** One class's scores from many chunks, at the end of the kernel's memory. Nothing else may allocate while it grows. */
export class Pile {
  count = 0;
  private readonly start: number;

  constructor(
    private readonly chunk: Chunk,
    private readonly kind: typeof MATCH | typeof NON_MATCH,
  ) {
    this.start = chunk.kernel.used;
  }

  add(): void {
    const { kernel, scores, classes, length } = this.chunk;
    const end = this.start + 8 * this.count;
    kernel.reach(end + 8 * length);
    this.count += kernel.run.gatherClass(scores.at, classes.at, length, this.kind, end);
  }

  /** Empties the pile. Its scores, ascending, last until the kernel's memory is next used. */
  takeSorted(): Float64Array {
    const { start, count } = this;
    const { kernel } = this.chunk;
    this.count = 0;
    kernel.reach(start + 16 * count);
    kernel.run.radixSort(start, count);
    return kernel.blockAt(Float64Array, start, count).view();
  }
}
