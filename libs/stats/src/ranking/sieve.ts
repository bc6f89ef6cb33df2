import type { Block, Kernel } from './kernel';

/** More cells let fewer scores through, but their counts fall out of the processor's caches. */
const CELLS_PER_BOUNDARY = 5;
const [FEWEST_CELLS, MOST_CELLS] = [2 ** 20, 2 ** 24];

/** The share of the sample that lies beyond each end of the grid, so that outliers do not stretch it. */
const TAIL = 0.005;

/** Where more of the scores than this would need a search all the same, sifting costs more than it saves. */
const MOST_KEPT = 0.6;

type Grid = [origin: number, lowestKey: number, highestKey: number, shift: number];

/** Counts most non-matches without a search: see assembly/sieve.ts. It changes the speed and never a count. */
export class Sieve {
  private readonly counts: Block<Uint16Array>;
  private readonly boundaryCells: Block<Uint32Array>;
  private readonly cells: number;
  private grid!: Grid;

  private constructor(
    private readonly kernel: Kernel,
    private readonly boundaries: Block<Float64Array>,
    private readonly count: number,
  ) {
    this.cells = Math.ceil(Math.min(Math.max(CELLS_PER_BOUNDARY * count, FEWEST_CELLS), MOST_CELLS));
    this.counts = kernel.allocate(Uint16Array, this.cells);
    this.boundaryCells = kernel.allocate(Uint32Array, count + 1);
  }

  /** The sieve that does best on an ascending sample of the scores, or null if none would pay. */
  static fittedTo(
    sample: Float64Array,
    kernel: Kernel,
    boundaries: Block<Float64Array>,
    count: number,
  ): Sieve | null {
    const margin = Math.floor(TAIL * sample.length);
    const [low, high] = [sample[margin], sample[sample.length - 1 - margin]];
    if (!Number.isFinite(2 * low - high)) return null;
    const sieve = new Sieve(kernel, boundaries, count);
    const [scores, cells] = [
      kernel.allocate(Float64Array, sample.length),
      kernel.allocate(Uint32Array, sample.length),
    ];
    // Keys are even on a linear scale from a far origin, and on a log scale from zero.
    const trials = [2 * low - high, 0].map((origin) => {
      scores.view().set(sample);
      kernel.run.writeKeys(scores.at, sample.length, cells.at, origin, 0, -1, 0);
      const [lowest, highest] = [cells.view()[margin], cells.view()[sample.length - 1 - margin]];
      const grid: Grid = [origin, lowest, highest, 32 - Math.clz32((highest - lowest) / sieve.cells)];
      sieve.lay(grid);
      return { grid, kept: sieve.sift(scores, sample.length, cells) };
    });
    const best = trials[0].kept <= trials[1].kept ? trials[0] : trials[1];
    if (best.kept > MOST_KEPT * sample.length) return null;
    sieve.lay(best.grid);
    return sieve;
  }

  /** Moves the scores that it cannot count to the front, and returns their number. `cells` is scratch. */
  sift(scores: Block<Float64Array>, length: number, cells: Block<Uint32Array>): number {
    this.kernel.run.writeKeys(scores.at, length, cells.at, ...this.grid);
    return this.kernel.run.sift(scores.at, cells.at, length, this.counts.at);
  }

  drainInto(countsBySlot: Block<Uint32Array>): void {
    this.kernel.run.drainCells(this.boundaryCells.at, this.count, this.counts.at, countsBySlot.at);
  }

  private lay(grid: Grid): void {
    const { kernel, boundaries, boundaryCells, count } = this;
    this.grid = grid;
    kernel.run.writeKeys(boundaries.at, count, boundaryCells.at, ...grid);
    boundaryCells.view()[count] = this.cells;
    kernel.run.clearCells(boundaryCells.at, count, this.counts.at, this.cells);
  }
}
