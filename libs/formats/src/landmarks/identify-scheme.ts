import type { Landmarks, Point } from '../data';
import { FormatError, type Place } from '../errors';

const MAX_POINTS = 10_000;
const MAX_COORDINATE = 1e6;

export interface NamedLandmarks {
  /** The photo as the file names it. Null where the file's own name says which it is. */
  photo: string | null;
  landmarks: Landmarks;
}

function extent(points: Point[]): number {
  const along = (axis: number): number[] => points.map((point) => point[axis]);
  return Math.hypot(...[along(0), along(1)].map((values) => Math.max(...values) - Math.min(...values)));
}

/** Files do not name their scheme. The two of 68 points differ in which runs of points bunch into eyes. */
function schemeOf(points: Point[]): string {
  if (points.length === 189) return 'webmorph-189';
  if (points.length === 68) {
    const eyeSize = (first: number, count: number): number =>
      Math.max(...[first, first + count].map((start) => extent(points.slice(start, start + count))));
    const [ibug, fgnet] = [eyeSize(36, 6), eyeSize(27, 5)];
    if (Math.min(ibug, fgnet) < 0.3 * extent(points)) return ibug <= fgnet ? 'ibug-68' : 'fgnet-68';
  }
  return `points-${points.length}`;
}

function spansAnArea(points: Point[]): boolean {
  const [x, y] = points[0];
  const other = points.find((point) => point[0] !== x || point[1] !== y);
  return (
    !!other && points.some((point) => (point[0] - x) * (other[1] - y) !== (point[1] - y) * (other[0] - x))
  );
}

/** Checks that the points can describe a face, and names their scheme. */
export function withScheme(points: Point[], place: Place): Landmarks {
  if (points.length < 3 || points.length > MAX_POINTS) {
    throw new FormatError(
      place,
      `there are ${points.length} points.`,
      `Give 3 to ${MAX_POINTS} points a face.`,
    );
  }
  if (!points.every((point) => Math.max(Math.abs(point[0]), Math.abs(point[1])) <= MAX_COORDINATE)) {
    throw new FormatError(
      place,
      'a point is missing or far outside any photo.',
      'Give each x and y in pixels.',
    );
  }
  if (!spansAnArea(points)) {
    throw new FormatError(place, 'all the points lie on one line.', 'Place them on the face.');
  }
  return { scheme: schemeOf(points), points };
}
