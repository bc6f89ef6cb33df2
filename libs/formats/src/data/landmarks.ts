/** 0-based pixels from the top left of the photo as displayed. (0, 0) is the centre of the first pixel. */
export type Point = [x: number, y: number];

export interface Landmarks {
  /** `ibug-68`, `fgnet-68`, `webmorph-189`, or `points-N` for any other N points. */
  scheme: string;
  points: Point[];
}
