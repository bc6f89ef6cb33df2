import { least, pairs, range, sum } from 'd3-array';

export type Pixel = [x: number, y: number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Placement {
  box: Box;
  /** From the curve to the label, where the label could not stand next to it. */
  leader: [Pixel, Pixel] | null;
}

interface Curve {
  path: Pixel[];
  /** Null for a line that labels should only keep clear of. */
  labelWidth: number | null;
}

const labelHeight = 14;
const cell = 4;
const nextToCurve = 6;
const distances = [nextToCurve, 20, 36, 56, 80, 110, 145];
// prettier-ignore
const directions = [[1, 1], [-1, -1], [1, -1], [-1, 1], [0, 1], [0, -1], [1, 0], [-1, 0]];

/** Points along a path, at most `step` pixels apart. */
function trace(path: Pixel[], step: number): Pixel[] {
  const points = path.slice(0, 1);
  for (const [[x0, y0], [x1, y1]] of pairs(path)) {
    const steps = Math.ceil(Math.hypot(x1 - x0, y1 - y0));
    for (let taken = 1; taken <= steps; taken++) {
      const point: Pixel = [x0 + ((x1 - x0) * taken) / steps, y0 + ((y1 - y0) * taken) / steps];
      const [x, y] = points[points.length - 1];
      if (Math.hypot(point[0] - x, point[1] - y) >= step - 1) points.push(point);
    }
  }
  return points;
}

/** Counts what has been drawn in each small square of the plot. */
class Ink {
  private readonly columns: number;
  private readonly counts: Uint16Array;

  constructor(width: number, height: number) {
    this.columns = Math.floor(width / cell) + 1;
    this.counts = new Uint16Array(this.columns * (Math.floor(height / cell) + 1));
  }

  add(points: Pixel[]): this {
    for (const [x, y] of points) this.counts[Math.floor(y / cell) * this.columns + Math.floor(x / cell)]++;
    return this;
  }

  within({ left, top, right, bottom }: Box): number {
    const [first, last] = [Math.max(0, Math.floor(left / cell)), Math.min(this.columns - 1, right / cell)];
    let total = 0;
    for (let row = Math.floor(top / cell); row <= bottom / cell; row++)
      for (let column = first; column <= last; column++)
        total += this.counts[row * this.columns + column] ?? 0;
    return total;
  }
}

function around([x, y]: Pixel, reach: number): Box {
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right + 4 && b.left < a.right + 4 && a.top < b.bottom + 1 && b.top < a.bottom + 1;
}

interface Candidate extends Placement {
  cost: number;
}

function candidatesAt(anchor: Pixel, width: number, cost: number): Candidate[] {
  return directions.flatMap(([dx, dy]) =>
    distances.map((distance): Candidate => {
      const step = distance / Math.hypot(dx, dy);
      const end: Pixel = [anchor[0] + dx * step, anchor[1] + dy * step];
      const left = end[0] + ((dx - 1) * width) / 2 + 2 * dx;
      const top = end[1] + ((dy - 1) * labelHeight) / 2;
      const leader = distance > nextToCurve;
      return {
        box: { left, top, right: left + width, bottom: top + labelHeight },
        leader: leader ? [anchor, end] : null,
        cost: cost + (leader ? 10 + distance / 6 : 0),
      };
    }),
  );
}

/**
 * Gives each curve's label a place inside the plot that no other label touches: next to the curve where that is clear,
 * and otherwise at the end of a leader. A label for which there is no room gets null.
 */
export function placeLabels(curves: Curve[], width: number, height: number): (Placement | null)[] {
  const traces = curves.map(({ path }) => trace(path, cell));
  const ink = new Ink(width, height).add(traces.flat());
  const leaders = new Ink(width, height);
  const taken: Box[] = [];

  function isFree(box: Box): boolean {
    const inside = box.left >= 2 && box.top >= 2 && box.right <= width - 2 && box.bottom <= height - 2;
    return inside && !taken.some((other) => overlap(box, other));
  }

  function leaderCost(leader: Pixel[]): number {
    const points = trace(leader, cell);
    if (points.some((point) => taken.some((box) => overlap(around(point, 0), box)))) return Infinity;
    return sum(
      points.slice(1),
      (point) => ink.within(around(point, 0)) + 3 * leaders.within(around(point, 1)),
    );
  }

  return curves.map(({ labelWidth }, index) => {
    const own = traces[index];
    if (labelWidth === null || own.length === 0) return null;
    const ownInk = new Ink(width, height).add(own);
    const othersIn = (box: Box): number => ink.within(box) - ownInk.within(box);
    const candidates = range(0.02, 1, 0.04)
      .flatMap((share) => {
        const anchor = own[Math.floor(share * own.length)];
        // Where curves run together, it is not clear which of them a label names.
        return candidatesAt(anchor, labelWidth, 4 * othersIn(around(anchor, 4)) + 8 * Math.abs(share - 0.55));
      })
      .filter(({ box }) => isFree(box));
    for (const candidate of candidates) {
      const { box, leader } = candidate;
      const near = { left: box.left - 6, top: box.top - 6, right: box.right + 6, bottom: box.bottom + 6 };
      candidate.cost += 30 * (ink.within(box) + leaders.within(box)) + (leader ? 0.3 : 2) * othersIn(near);
    }
    const shortlist = candidates.sort((a, b) => a.cost - b.cost).slice(0, 80);
    for (const candidate of shortlist) candidate.cost += candidate.leader ? leaderCost(candidate.leader) : 0;
    const best = least(shortlist, ({ cost }) => cost);
    if (!best || best.cost === Infinity) return null;
    taken.push(best.box);
    if (best.leader) leaders.add(trace(best.leader, cell));
    return { box: best.box, leader: best.leader };
  });
}
