import { pairs } from 'd3-array';
import { isWithin, shareAlong, type Axis } from './axis';

interface Point {
  x: number;
  y: number;
}

// As a share of the axis: about a quarter of a pixel.
const tolerance = 0.0005;
const mostHalvings = 40;

/**
 * The part of a monotone curve that lies within the axes. A stretch that is straight in the data's units bends on a log
 * or probit axis, so it is halved until its pieces look straight, and until the place where it leaves the plot is found.
 */
export function visibleCurve(points: readonly Point[], x: Axis, y: Axis): Point[] {
  const isVisible = (point: Point): boolean => isWithin(x, point.x) && isWithin(y, point.y);

  function after(start: Point, end: Point, halvings: number): Point[] {
    const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    const [[x0, y0], [x1, y1], [x2, y2]] = [start, middle, end].map((point) => [
      shareAlong(x, point.x),
      shareAlong(y, point.y),
    ]);
    const error =
      isVisible(start) === isVisible(end)
        ? Math.hypot((x0 + x2) / 2 - x1, (y0 + y2) / 2 - y1)
        : Math.hypot(x2 - x0, y2 - y0);
    if (error < tolerance || halvings === mostHalvings) return [end];
    return [...after(start, middle, halvings + 1), ...after(middle, end, halvings + 1)];
  }

  return [...points.slice(0, 1), ...pairs(points).flatMap(([start, end]) => after(start, end, 0))].filter(
    isVisible,
  );
}
