import type { Size } from '@likeness/formats/data';
import type { NewPair } from '@likeness/store/pairs';

/** An image to be made. Trials that show the same one share the object. */
export interface Picture {
  photoIds: string[];
  draw(size: Size): Promise<Buffer>;
}

export interface PlannedTrial {
  list: number;
  position: number;
  /** A stored pair's id, or one of the plan's `newPairs`. Practice has none. */
  pair?: number | NewPair;
  probe?: Picture;
  cueId?: string;
  cuePosition?: number;
  target: Picture;
}

export interface Plan {
  positions: number;
  lists: number;
  trials: PlannedTrial[];
  newPairs?: NewPair[];
}
