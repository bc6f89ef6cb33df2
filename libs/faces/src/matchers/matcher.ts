import type { Direction } from '@likeness/formats/data';
import type { Face } from './collection';

/** For each probe, its score against each face of the gallery. */
export type Scorer = (probes: readonly Face[]) => Promise<Float64Array[]>;

export interface Matcher {
  name: string;
  /** A sentence for a methods paragraph. */
  description: string;
  direction: Direction;
  /** Whatever a matcher learns, it learns here, from the gallery alone. */
  enrol(gallery: readonly Face[]): Promise<Scorer>;
}
