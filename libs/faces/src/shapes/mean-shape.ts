import type { Landmarks, Point } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { anchorsOf } from './schemes';
import {
  centroid,
  distance,
  fitSimilarity,
  radiusOf,
  scaleOf,
  type Similarity,
  transformed,
} from './similarity';

export const ALIGNMENTS = ['procrustes', 'eyes', 'none'] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

/** An order that depends only on the points, so that sums round alike however the photos were listed. */
export function compareShapes(first: Point[], second: Point[]): number {
  for (let i = 0; i < first.length; i++) {
    const difference = first[i][0] - second[i][0] || first[i][1] - second[i][1];
    if (difference) return difference;
  }
  return 0;
}

/** Refuses a mixture, since the same number marks another place on the face in another scheme. */
export function commonScheme(shapes: { scheme: string }[]): string {
  const schemes = [...new Set(shapes.map(({ scheme }) => scheme))].sort();
  if (schemes.length === 0)
    throw new DataError('There are no landmarks to average.', 'Add a photo of a face.');
  if (schemes.length > 1) {
    throw new DataError(
      `Landmarks of different schemes (${schemes.join(', ')}) cannot be combined.`,
      'Choose photos of one scheme, or detect the landmarks of them all.',
    );
  }
  return schemes[0];
}

/** The mean of each landmark, at the shapes' mean position and size. */
export function meanShape(shapes: Landmarks[], alignment: Alignment = 'procrustes'): Landmarks {
  const scheme = commonScheme(shapes);
  const ordered = shapes.map(({ points }) => points).sort(compareShapes);
  if (alignment === 'none') return { scheme, points: pointwiseMean(ordered) };
  return { scheme, points: alignment === 'eyes' ? meanOnEyes(ordered, scheme) : procrustesMean(ordered) };
}

/** Of the shapes, each moved by its own similarity. */
function pointwiseMean(shapes: Point[][], moveOf?: (points: Point[], index: number) => Similarity): Point[] {
  const sums = new Float64Array(2 * shapes[0].length);
  shapes.forEach((points, index) => {
    const { a, b, dx, dy } = moveOf?.(points, index) ?? { a: 1, b: 0, dx: 0, dy: 0 };
    for (let i = 0; i < points.length; i++) {
      sums[2 * i] += a * points[i][0] - b * points[i][1] + dx;
      sums[2 * i + 1] += b * points[i][0] + a * points[i][1] + dy;
    }
  });
  return shapes[0].map((_, i) => [sums[2 * i] / shapes.length, sums[2 * i + 1] / shapes.length]);
}

function meanOf<T>(items: T[], value: (item: T) => number): number {
  return items.reduce((sum, item) => sum + value(item), 0) / items.length;
}

function meanOnEyes(shapes: Point[][], scheme: string): Point[] {
  const eyes = shapes.map((points) => {
    const anchors = anchorsOf({ scheme, points });
    if (anchors) return [anchors.leftEye, anchors.rightEye];
    throw new DataError(`The eyes of the scheme ${scheme} are not known.`, 'Use Procrustes alignment.');
  });
  const [x, y] = centroid(eyes.flat());
  const half = meanOf(eyes, ([left, right]) => distance(left, right)) / 2;
  const level: Point[] = [
    [x - half, y],
    [x + half, y],
  ];
  return pointwiseMean(shapes, (_, i) => fitSimilarity(eyes[i], level));
}

function normalised(points: Point[]): Point[] {
  const [[x, y], radius] = [centroid(points), radiusOf(points)];
  return transformed(points, { a: 1 / radius, b: 0, dx: -x / radius, dy: -y / radius });
}

/** Generalised Procrustes analysis (Gower 1975), turned to the shapes' mean tilt. */
function procrustesMean(shapes: Point[][]): Point[] {
  let mean = normalised(shapes[0]);
  for (let round = 0, change = 1; round < 100 && change > 1e-10; round++) {
    const previous = mean;
    mean = normalised(pointwiseMean(shapes, (points) => fitSimilarity(points, previous)));
    change = Math.max(...mean.map((point, i) => distance(point, previous[i])));
  }
  const fits = shapes.map((points) => fitSimilarity(mean, points));
  const tilt = Math.atan2(
    meanOf(fits, (fit) => fit.b / scaleOf(fit)),
    meanOf(fits, (fit) => fit.a / scaleOf(fit)),
  );
  const radius = meanOf(shapes, radiusOf);
  const [dx, dy] = centroid(shapes.map(centroid));
  return transformed(mean, { a: radius * Math.cos(tilt), b: radius * Math.sin(tilt), dx, dy });
}
