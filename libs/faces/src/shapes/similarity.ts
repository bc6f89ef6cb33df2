import type { Point, Size } from '@likeness/formats/data';

/** Takes (x, y) to (ax − by + dx, bx + ay + dy): a turn, a scaling and a shift, never a reflection. */
export interface Similarity {
  a: number;
  b: number;
  dx: number;
  dy: number;
}

export function centroid(points: Point[]): Point {
  let sumX = 0;
  let sumY = 0;
  for (let i = 0; i < points.length; i++) {
    sumX += points[i][0];
    sumY += points[i][1];
  }
  return [sumX / points.length, sumY / points.length];
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** The root mean square distance of the points from their centroid. */
export function radiusOf(points: Point[]): number {
  const [x, y] = centroid(points);
  return Math.sqrt(points.reduce((sum, p) => sum + (p[0] - x) ** 2 + (p[1] - y) ** 2, 0) / points.length);
}

export function boundsOf(points: Point[]): Size & { left: number; top: number } {
  const [xs, ys] = [points.map((p) => p[0]), points.map((p) => p[1])];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** The least-squares fit of `from` onto `to`. */
export function fitSimilarity(from: Point[], to: Point[]): Similarity {
  const [[fromX, fromY], [toX, toY]] = [centroid(from), centroid(to)];
  let dot = 0;
  let cross = 0;
  let squares = 0;
  for (let i = 0; i < from.length; i++) {
    const x = from[i][0] - fromX;
    const y = from[i][1] - fromY;
    dot += x * (to[i][0] - toX) + y * (to[i][1] - toY);
    cross += x * (to[i][1] - toY) - y * (to[i][0] - toX);
    squares += x * x + y * y;
  }
  const [a, b] = [dot / squares, cross / squares];
  return { a, b, dx: toX - a * fromX + b * fromY, dy: toY - b * fromX - a * fromY };
}

export function scaleOf({ a, b }: Similarity): number {
  return Math.hypot(a, b);
}

export function transformed(points: Point[], { a, b, dx, dy }: Similarity): Point[] {
  return points.map((p) => [a * p[0] - b * p[1] + dx, b * p[0] + a * p[1] + dy]);
}

export function alignTo(points: Point[], reference: Point[]): Point[] {
  return transformed(points, fitSimilarity(points, reference));
}

/** What is left after alignment, as a share of the reference's radius: 0 for the same shape, at most 1. */
export function procrustesDistance(points: Point[], reference: Point[]): number {
  const squares = alignTo(points, reference).reduce((sum, p, i) => sum + distance(p, reference[i]) ** 2, 0);
  return Math.sqrt(squares / points.length) / radiusOf(reference);
}

/** Where points lie once their image is resized. */
export function rescaled(points: Point[], from: Size, to: Size): Point[] {
  const [across, down] = [to.width / from.width, to.height / from.height];
  return points.map(([x, y]) => [x * across + (across - 1) / 2, y * down + (down - 1) / 2]);
}
