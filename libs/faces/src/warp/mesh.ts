import type { Point, Size } from '@likeness/formats/data';
import Delaunator from 'delaunator';

export interface Mesh extends Size {
  points: Point[];
  /** Three point numbers a triangle. */
  triangles: Uint32Array;
  /** Runs of pixels, top to bottom, as y, first x, end x and triangle. No pixel is in two. */
  spans: Int32Array;
}

/** The Delaunay mesh of the points, cut into the pixels of a frame. */
export function makeMesh(points: Point[], { width, height }: Size): Mesh {
  const { triangles } = Delaunator.from(points);
  const rows = Array.from({ length: height }, (): number[] => []);
  for (let triangle = 0; triangle < triangles.length / 3; triangle++) {
    const [top, middle, bottom] = [0, 1, 2]
      .map((corner) => points[triangles[3 * triangle + corner]])
      .sort((first, second) => first[1] - second[1]);
    // Neighbours compute their shared edge alike, and each takes only one side of it: no seams.
    for (let y = Math.max(0, Math.ceil(top[1])); y < Math.min(height, bottom[1]); y++) {
      const long = crossing(top, bottom, y);
      const short = y < middle[1] ? crossing(top, middle, y) : crossing(middle, bottom, y);
      const first = Math.max(0, Math.ceil(Math.min(long, short)));
      const end = Math.min(width, Math.ceil(Math.max(long, short)));
      if (first < end) rows[y].push(y, first, end, triangle);
    }
  }
  const spans = new Int32Array(rows.reduce((length, row) => length + row.length, 0));
  rows.reduce((at, row) => (spans.set(row, at), at + row.length), 0);
  return { width, height, points, triangles, spans };
}

function crossing(upper: Point, lower: Point, y: number): number {
  return upper[0] + ((y - upper[1]) * (lower[0] - upper[0])) / (lower[1] - upper[1]);
}

/** The corners and the middles of the sides, on the outer edges of the frame's pixels. */
export function framePoints({ width, height }: Size): Point[] {
  return [0, 1, 2, 3, 5, 6, 7, 8].map((i) => [
    ((i % 3) * width - 1) / 2,
    (Math.floor(i / 3) * height - 1) / 2,
  ]);
}
