/** Red, green and blue from 0 to 1. */
export type Colour = [number, number, number];

export function hex(code: number): Colour {
  return [(code >> 16) / 255, ((code >> 8) & 255) / 255, (code & 255) / 255];
}

/** Eases from 0 at `from` to 1 at `to`. */
export function ramp(from: number, to: number, x: number): number {
  const t = (x - from) / (to - from);
  return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
}

/** A soft round hill of height 1 at the origin that is flat beyond a distance of 2. */
export function hill(x: number, y = 0): number {
  const rest = 1 - (x * x + y * y) / 4;
  return rest <= 0 ? 0 : rest * rest * rest * rest;
}

/** Lays `paint`, times `brightness`, over the first three values of `under`. */
export function coat(under: Float32Array, paint: Colour, opacity: number, brightness = 1): void {
  if (opacity <= 0) return;
  for (let i = 0; i < 3; i++) under[i] += (paint[i] * brightness - under[i]) * opacity;
}

export function tinted(colour: Colour, tint: Colour): Colour {
  return [colour[0] * tint[0], colour[1] * tint[1], colour[2] * tint[2]];
}

function latticeValue(x: number, y: number): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return ((hash ^ (hash >>> 13)) & 0xffff) / 0x8000 - 1;
}

/** Smooth noise from -1 to 1, with features about 1 wide. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = ramp(0, 1, x - column);
  const upper = latticeValue(column, row) * (1 - across) + latticeValue(column + 1, row) * across;
  const lower = latticeValue(column, row + 1) * (1 - across) + latticeValue(column + 1, row + 1) * across;
  return upper + (lower - upper) * ramp(0, 1, y - row);
}
