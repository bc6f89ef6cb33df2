import { firstIndex } from '../curves';
import type { Placements } from './boundaries';
import type { Chunk } from './chunk';
import type { Block } from './kernel';

/** What a pass needs in order to weigh every pair in every resample of identities. */
export interface ResamplePlan {
  /** Columns of `weights`: a multiple of eight. */
  columns: number;
  /** A row per identity: how often each resample drew it. */
  weights: Uint8Array;
  binOfSlot: Uint16Array;
  /** The share of each bin's non-matches to weigh, out of 2³² − 1. */
  limits: Uint32Array;
}

/** Totals that grow by one chunk at each `add`. */
export interface Tally<Totals> {
  add: () => void;
  totals: () => Totals;
}

/** Places a chunk's scores among boundaries. Slot 2i lies just below boundary i, and 2i + 1 is a tie with it. */
export class Ranker {
  readonly slots: Block<Uint32Array>;
  private readonly boundaries: Block<Float64Array>;
  private readonly cells: Block<Uint32Array>;
  private readonly count: number;

  constructor(
    private readonly chunk: Chunk,
    boundaries: Float64Array,
  ) {
    const { kernel } = chunk;
    this.count = boundaries.length;
    this.slots = kernel.allocate(Uint32Array, chunk.capacity);
    this.cells = kernel.allocate(Uint32Array, 3 * this.count + 8);
    this.boundaries = kernel.allocate(Float64Array, this.count + 4);
    this.boundaries.view().fill(Infinity, this.count).set(boundaries);
    const nearestZero = Math.min(
      firstIndex(this.count, (i) => boundaries[i] >= 0),
      this.count - 1,
    );
    const centre = Math.abs(boundaries[nearestZero]) < Number.MAX_VALUE ? boundaries[nearestZero] : 0;
    kernel.run.indexBoundaries(this.boundaries.at, this.count, centre, this.cells.at);
  }

  findSlots(): void {
    const { kernel, scores, length } = this.chunk;
    kernel.run.findSlots(scores.at, length, this.boundaries.at, this.count, this.cells.at, this.slots.at);
  }

  nonMatchesBySlot(): Tally<Uint32Array> {
    const { chunk, slots } = this;
    const counts = chunk.kernel.allocate(Uint32Array, 2 * this.count + 1);
    return {
      add: () => chunk.kernel.run.countNonMatches(slots.at, chunk.classes.at, chunk.length, counts.at),
      totals: () => counts.view().slice(),
    };
  }

  /** For each identity: the sum and the count of its non-matches' placements, then of its matches'. */
  placementsByIdentity(placements: Placements, identities: number): Tally<Float64Array> {
    const { chunk, slots } = this;
    const { kernel, classes, probeIdentities, targetIdentities } = chunk;
    const ofNonMatches = kernel.copy(Uint32Array, placements.nonMatchBySlot);
    const ofMatches = kernel.copy(Float64Array, placements.matchByBoundary);
    const totals = kernel.allocate(BigUint64Array, 4 * identities);
    const pairs = [slots.at, classes.at, probeIdentities.at, targetIdentities.at];
    return {
      add: () => kernel.run.addPlacements(...pairs, chunk.length, ofNonMatches.at, ofMatches.at, totals.at),
      totals: () => Float64Array.from(totals.view(), Number),
    };
  }

  /** For each bin: a row of its non-matches' summed weights in each resample, then a row of its matches'. */
  weightsByBin(plan: ResamplePlan): Tally<Uint32Array> {
    const { chunk, slots } = this;
    const { kernel, scores, classes, probeIdentities, targetIdentities } = chunk;
    const sums = kernel.allocate(Uint32Array, 2 * plan.limits.length * plan.columns);
    const picked = kernel.allocate(Uint32Array, chunk.capacity).at;
    const pairs = [slots.at, classes.at, probeIdentities.at, targetIdentities.at];
    const binOfSlot = kernel.copy(Uint16Array, plan.binOfSlot).at;
    const limits = kernel.copy(Uint32Array, plan.limits).at;
    const weights = kernel.copy(Uint8Array, plan.weights).at;
    return {
      add: () => {
        const count = kernel.run.pickToWeigh(scores.at, ...pairs, chunk.length, binOfSlot, limits, picked);
        kernel.run.addResampled(picked, count, ...pairs, binOfSlot, weights, plan.columns, sums.at);
      },
      totals: () => sums.view().slice(),
    };
  }
}
