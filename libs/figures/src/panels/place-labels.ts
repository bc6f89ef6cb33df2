import { pairs, range } from 'd3-array';

export type Pixel = [x: number, y: number];

interface Placement {
  centre: Pixel;
  /** In degrees, clockwise. */
  angle: number;
  /** True where the label interrupts its curve, as on a contour map, rather than standing beside it. */
  inline: boolean;
}

interface Curve {
  path: Pixel[];
  /** Null for a line that labels should only keep clear of. */
  labelWidth: number | null;
  mayInterrupt?: boolean;
}

interface Box extends Placement {
  halfWidth: number;
}

const halfHeight = 6.5;
const step = 4;
const beside = 11;
// A label that cannot be placed for less is left to the legend.
const highestCost = 90;

/** Points along a path, about `step` pixels apart. */
function trace(path: Pixel[]): Pixel[] {
  const points = path.slice(0, 1);
  for (const [[x0, y0], [x1, y1]] of pairs(path)) {
    const steps = Math.ceil(Math.hypot(x1 - x0, y1 - y0));
    for (let taken = 1; taken <= steps; taken++) {
      const point: Pixel = [x0 + ((x1 - x0) * taken) / steps, y0 + ((y1 - y0) * taken) / steps];
      const [x, y] = points[points.length - 1];
      if (Math.hypot(point[0] - x, point[1] - y) >= step - 0.5) points.push(point);
    }
  }
  return points;
}

function heading(angle: number): Pixel {
  return [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
}

/** How many of the points are within `margin` of the box. */
function countInside({ centre, angle, halfWidth }: Box, points: Pixel[], margin = 0): number {
  const [cos, sin] = heading(angle);
  let inside = 0;
  for (const point of points) {
    const [x, y] = [point[0] - centre[0], point[1] - centre[1]];
    if (
      Math.abs(x * cos + y * sin) <= halfWidth + margin &&
      Math.abs(y * cos - x * sin) <= halfHeight + margin
    )
      inside++;
  }
  return inside;
}

export function corners({ centre: [x, y], angle, halfWidth }: Box): Pixel[] {
  const [cos, sin] = heading(angle);
  // prettier-ignore
  return [[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]].map(([along, across]) => [
    x + along * halfWidth * cos - across * halfHeight * sin,
    y + along * halfWidth * sin + across * halfHeight * cos,
  ]);
}

/** Boxes that lie along the curve, on it and to each side, and level ones for curves too short or bent for that. */
function candidates(own: Pixel[], halfWidth: number): (Box & { cost: number })[] {
  const reach = Math.round(halfWidth / step);
  return range(0, own.length, Math.ceil(own.length / 50)).flatMap((index) => {
    const [x, y] = own[index];
    const [[x0, y0], [x1, y1]] = [
      own[Math.max(0, index - reach)],
      own[Math.min(own.length - 1, index + reach)],
    ];
    const angle = Math.abs(x1 - x0) < 0.01 ? -90 : (Math.atan((y1 - y0) / (x1 - x0)) * 180) / Math.PI;
    const [cos, sin] = heading(angle);
    const offCentre = 10 * Math.abs(index / own.length - 0.55);
    const tilt = Math.abs(angle) / 6;
    const along = [-beside, beside, -beside - 4, beside + 4, 0].map((offset) => ({
      centre: [x - offset * sin, y + offset * cos] as Pixel,
      angle,
      inline: offset === 0,
      cost: offCentre + tilt + (offset === 0 ? 12 : Math.abs(offset) - beside),
    }));
    const level = [-1, 1].flatMap((dx) =>
      [-1, 0, 1].map((dy) => ({
        centre: [x + dx * (halfWidth + (dy === 0 ? 8 : 3)), y + dy * beside] as Pixel,
        angle: 0,
        inline: false,
        cost: offCentre + 7,
      })),
    );
    return [...along, ...level].map((box) => ({ ...box, halfWidth }));
  });
}

/** A label may interrupt its own curve only where the eye can join the two ends with a straight line. */
function hidesDetail(box: Box, own: Pixel[], others: Pixel[]): boolean {
  const middle = { ...box, halfWidth: box.halfWidth + 4 };
  return countInside(box, others) > 0 || countInside(middle, own, -4) < (0.9 * 2 * box.halfWidth) / step;
}

function isAmbiguous(box: Box, own: Pixel[], others: Pixel[]): boolean {
  return countInside(box, others, 9) >= 0.7 * countInside(box, own, 9);
}

function clutter(box: Box, own: Pixel[], others: Pixel[]): number {
  const crossed = countInside(box, own) + countInside(box, others);
  return 15 * crossed + (150 * countInside(box, others, 12)) / box.halfWidth;
}

/**
 * Puts each label on or beside its own curve, inside the plot and clear of every other label. Where a curve is nowhere
 * far enough from the others for a label to be unmistakable, it gets null.
 */
export function placeLabels(curves: Curve[], width: number, height: number): (Box | null)[] {
  const traces = curves.map(({ path }) => trace(path));
  const placed: { box: Box; outline: Pixel[] }[] = [];

  function isFree(box: Box): boolean {
    const ends = corners(box);
    return (
      ends.every(([x, y]) => x >= 1 && y >= 1 && x <= width - 1 && y <= height - 1) &&
      placed.every(({ outline }) => countInside(box, outline, 3) === 0)
    );
  }

  return curves.map(({ labelWidth, mayInterrupt }, index) => {
    if (labelWidth === null) return null;
    const own = traces[index];
    const others = traces.filter((_, other) => other !== index).flat();
    let best: Box | null = null;
    let lowest = highestCost;
    for (const { cost, ...box } of candidates(own, labelWidth / 2)) {
      if (cost >= lowest || !isFree(box)) continue;
      if (box.inline ? !mayInterrupt || hidesDetail(box, own, others) : isAmbiguous(box, own, others))
        continue;
      const total = cost + (box.inline ? 0 : clutter(box, own, others));
      if (total < lowest) [best, lowest] = [box, total];
    }
    if (best) placed.push({ box: best, outline: trace(corners(best)) });
    return best;
  });
}
