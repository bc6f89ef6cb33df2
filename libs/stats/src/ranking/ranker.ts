import { firstIndex } from '../curves';
import type { NonMatchCounts, Placements } from './boundaries';
import { NON_MATCH, type Chunk } from './chunk';
import type { Block } from './kernel';
import { Sieve } from './sieve';

/** What a pass needs in order to weigh every pair in every resample of identities. */
export interface ResamplePlan {
  /** Columns of `weights`: a multiple of sixteen. */
  columns: number;
  /** A row per identity: how often each resample drew it. */
  weights: Uint8Array;
  binOfSlot: Uint16Array;
  /** The share of each bin's non-matches to weigh, out of 2³² − 1. It never rises from one bin to the next. */
  limits: Uint32Array;
}

/** Totals that grow by one chunk at each `add`. They last until the kernel's next allocation. */
interface Tally<Totals> {
  add: () => void;
  totals: () => Totals;
}

/** One in 32: most non-matches of a large matrix lie in bins with a lower limit than this. */
const LOW_LIMIT = 2 ** 27;

/** Places a chunk's scores among boundaries. Slot 2i lies just below boundary i, and 2i + 1 is a tie with it. */
export class Ranker {
  readonly slots: Block<Uint32Array>;
  private readonly boundaries: Block<Float64Array>;
  private readonly cells: Block<Uint32Array>;
  private readonly count: number;

  /** The boundaries are a curve's thresholds, from the last to the second. */
  constructor(
    private readonly chunk: Chunk,
    thresholds: Float64Array,
  ) {
    const { kernel } = chunk;
    const count = (this.count = thresholds.length - 1);
    this.slots = kernel.allocate(Uint32Array, chunk.capacity);
    this.cells = kernel.allocate(Uint32Array, 2 * count + 2);
    this.boundaries = kernel.allocate(Float64Array, count + 4);
    this.boundaries.view().fill(Infinity, 0, 3).set(thresholds, 3);
    this.boundaries.view().reverse();
    const nearestZero = thresholds[Math.max(1, firstIndex(count, (i) => thresholds[i] < 0) - 1)];
    const centre = Math.abs(nearestZero) < Number.MAX_VALUE ? nearestZero : 0;
    kernel.reach(kernel.used + 4 * count);
    kernel.run.indexBoundaries(this.boundaries.at, count, centre, this.cells.at, kernel.used);
  }

  findSlots(length = this.chunk.length): void {
    const { kernel, scores } = this.chunk;
    kernel.run.findSlots(scores.at, length, this.boundaries.at, this.count, this.cells.at, this.slots.at);
  }

  /** An ascending sample of the non-matches lets it count them faster. Each `add` overwrites the chunk's scores. */
  nonMatchCounts(sample: Float64Array): Tally<NonMatchCounts> {
    const { chunk, slots } = this;
    const { kernel, scores, classes } = chunk;
    const counts = kernel.allocate(Uint32Array, 2 * this.count + 1);
    const sieve = Sieve.fittedTo(sample, kernel, this.boundaries, this.count);
    return {
      add: () => {
        const gathered = kernel.run.gatherClass(scores.at, classes.at, chunk.length, NON_MATCH, scores.at);
        const length = sieve?.sift(scores, gathered, slots) ?? gathered;
        this.findSlots(length);
        kernel.run.countSlots(slots.at, length, counts.at);
      },
      totals: () => {
        sieve?.drainInto(counts);
        const bySlot = counts.view();
        const [between, tied] = [new Uint32Array(this.count + 1), new Uint32Array(this.count + 1)];
        for (let entry = 1, slot = 2 * this.count; slot > 0; entry++) {
          between[entry] = bySlot[slot--];
          tied[entry] = bySlot[slot--];
        }
        return { between, tied };
      },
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
    const highSlot = firstIndex(
      plan.binOfSlot.length,
      (slot) => slot > 0 && plan.limits[plan.binOfSlot[slot]] > LOW_LIMIT,
    );
    const weights = kernel.copy(Uint8Array, plan.weights).at;
    return {
      add: () => {
        const count = kernel.run.pickToWeigh(
          scores.at,
          ...pairs,
          chunk.length,
          binOfSlot,
          limits,
          highSlot,
          LOW_LIMIT,
          picked,
        );
        kernel.run.addResampled(picked, count, ...pairs, binOfSlot, weights, plan.columns, sums.at);
      },
      totals: () => sums.view(),
    };
  }
}
