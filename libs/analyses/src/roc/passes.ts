import type { AlgorithmScores } from '@likeness/formats/data';
import { MATCH, NON_MATCH, Ranker, type Placements, type ResamplePlan } from '@likeness/stats/ranking';
import { ChunkReader, type OnProgress, type PairSource } from '../scores';

/** Which chunks a thread takes, and whom it tells. */
export interface Share {
  counter: Int32Array;
  onProgress?: OnProgress;
}

export interface Gathered {
  matches: Float64Array[];
  nonMatches: Float64Array[];
  range: [lowest: number, highest: number];
}

/** One thread's part in the passes over an algorithm's scores, which run in the order given here. */
export class Passes {
  private readonly reader: ChunkReader;
  private ranker!: Ranker;

  constructor(source: PairSource, algorithm: AlgorithmScores) {
    this.reader = new ChunkReader(source, algorithm);
  }

  gather(bothClasses: boolean, share: Share): Gathered {
    const { chunk } = this.reader;
    const matches: Float64Array[] = [];
    const nonMatches: Float64Array[] = [];
    this.forEachChunk(share, () => {
      matches.push(chunk.scoresOf(MATCH));
      if (bothClasses) nonMatches.push(chunk.scoresOf(NON_MATCH));
      chunk.widenRange();
    });
    return { matches, nonMatches, range: chunk.rangeSoFar() };
  }

  countNonMatches(boundaries: Float64Array, share: Share): Uint32Array {
    this.ranker = new Ranker(this.reader.chunk, boundaries);
    const counts = this.ranker.nonMatchesBySlot();
    this.forEachChunk(share, () => {
      this.ranker.findSlots();
      counts.add();
    });
    return counts.totals();
  }

  sumByIdentity(
    { placements, plan }: { placements: Placements; plan: ResamplePlan | null },
    share: Share,
  ): { byIdentity: Float64Array; byBin: Uint32Array } {
    const { ranker, reader } = this;
    const byIdentity = ranker.placementsByIdentity(placements, reader.source.identities?.names.length ?? 0);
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
