import { seededRandom } from '@likeness/stats/random';
import { transformed, TYPICAL_FACE } from '../shapes';

export function picture(width, height, channels, level): any {
  const data = Uint8Array.from({ length: width * height * channels }, (_, i) => {
    const pixel = Math.floor(i / channels);
    return level(pixel % width, Math.floor(pixel / width), i % channels);
  });
  return { width, height, channels, data };
}

export function noise(seed, width, height, channels = 3) {
  const random = seededRandom(seed);
  return picture(width, height, channels, () => 256 * random());
}

/** A face in the middle of a square photo, with each point moved by up to `jitter` pixels. */
export function face(side, seed = 0, jitter = 0): any {
  const random = seededRandom(seed);
  const points = transformed(TYPICAL_FACE.points, { a: side / 400, b: 0, dx: side / 2, dy: side / 3 });
  return {
    scheme: 'ibug-68',
    points: points.map((p) => p.map((value) => value + jitter * (2 * random() - 1))),
  };
}

/** A template in the photos' own frame. */
export function unaligned(landmarks, side) {
  return {
    ...landmarks,
    width: side,
    height: side,
    fullFrame: true,
    frameInPhotos: { a: 1, b: 0, dx: 0, dy: 0 },
  };
}

/** The different pixels of an RGBA image. */
export function coloursOf({ data }) {
  const colours = new Set<string>();
  for (let at = 0; at < data.length; at += 4) colours.add(data.subarray(at, at + 4).join());
  return [...colours].sort();
}
