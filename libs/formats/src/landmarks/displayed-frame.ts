import type { ImageHeader, Point } from '../data';

/** Moves points that were placed on the stored pixels, by a tool that ignores EXIF rotation. */
export function toDisplayedFrame(points: Point[], { width, height, orientation }: ImageHeader): Point[] {
  return points.map(([storedX, storedY]) => {
    const [x, y] = orientation >= 5 ? [storedY, storedX] : [storedX, storedY];
    return [
      [2, 3, 6, 7].includes(orientation) ? width - 1 - x : x,
      [3, 4, 7, 8].includes(orientation) ? height - 1 - y : y,
    ];
  });
}
