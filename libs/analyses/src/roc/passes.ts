import type { AlgorithmScores } from '@likeness/formats/data';
import type { Curve } from '@likeness/stats/curves';
import {
  countInOrder,
  MATCH,
  NON_MATCH,
  Pile,
  type NonMatchCounts,
  Ranker,
  placementsOf,
  type ResamplePlan,
} from '@likeness/stats/ranking';
import { ChunkReader, type OnProgress, type PairSource } from '../scores';

/** Which chunks a thread takes, and whom it tells. */
interface Share {
  counter: Int32Array;
  onProgress?: OnProgress;
}

interface Gathered {
  /** Ascending. */
  matches: Float64Array;
  sample: number[];
  range: [lowest: number, highest: number];
}

/**
 * One thread's part in the passes over an algorithm's scores, which run in the order given here. The arrays that
 * one returns last until the next begins.
 */
export class Passes {
  private readonly reader: ChunkReader;
  private ranker: Ranker | undefined;

  constructor(source: PairSource, algorithm: AlgorithmScores) {
    this.reader = new ChunkReader(source, algorithm);
  }

  /** The match scores, and a sample of the non-matches among every so many pairs. */
  gather(step: number, share: Share): Gathered {
    const { reader } = this;
    const { chunk } = reader;
    const pile = new Pile(chunk, MATCH);
    const sample: number[] = [];
    this.forEachChunk(share, () => {
      pile.add();
      chunk.widenRange();
      const [scores, classes] = [chunk.scores.view(), chunk.classes.view()];
      for (let i = step - 1 - (reader.start % step); i < chunk.length; i += step)
        if (classes[i] === NON_MATCH) sample.push(scores[i]);
    });
    return { matches: pile.takeSorted(), sample, range: chunk.rangeSoFar() };
  }

  countBySearching(
    { thresholds, sample }: Record<'thresholds' | 'sample', Float64Array>,
    share: Share,
  ): NonMatchCounts {
    const { chunk } = this.reader;
    this.ranker = new Ranker(chunk, thresholds);
    const { used } = chunk.kernel;
    const counts = this.ranker.nonMatchCounts(sample);
    this.forEachChunk(share, counts.add);
    chunk.kernel.used = used;
    return counts.totals();
  }

  /** The same counts with no index, which is faster where thresholds are nearly as many as scores. */
  countBySorting(thresholds: Float64Array, share: Share): NonMatchCounts {
    const { length } = thresholds;
    const counts = { between: new Uint32Array(length), tied: new Uint32Array(length) };
    const pile = new Pile(this.reader.chunk, NON_MATCH);
    this.forEachChunk(share, () => {
      pile.add();
      if (pile.count > length / 2) countInOrder(pile.takeSorted(), thresholds, counts);
    });
    countInOrder(pile.takeSorted(), thresholds, counts);
    return counts;
  }

  sumByIdentity(
    { curve, plan }: { curve: Curve; plan: ResamplePlan | null },
    share: Share,
  ): { byIdentity: Float64Array; byBin: Uint32Array } {
    const { reader } = this;
    const ranker = (this.ranker ??= new Ranker(reader.chunk, curve.thresholds));
    const byIdentity = ranker.placementsByIdentity(
      placementsOf(curve),
      reader.source.identities?.names.length ?? 0,
    );
    const byBin = plan && ranker.weightsByBin(plan);
    this.forEachChunk(share, () => {
      reader.loadIdentities();
      ranker.findSlots();
      byIdentity.add();
      byBin?.add();
    });
    return { byIdentity: byIdentity.totals(), byBin: byBin?.totals() ?? new Uint32Array() };
  }

  private forEachChunk({ counter, onProgress }: Share, visit: () => void): void {
    this.reader.forEach(visit, onProgress, counter);
  }
}
