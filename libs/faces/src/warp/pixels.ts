import type { Image, Size } from '@likeness/formats/data';
import { type Similarity, transformed } from '../shapes/similarity';
import { framePoints, makeMesh } from './mesh';
import { facePixels, type Template } from './template';
import { warpImage } from './warp-photo';

/** Rec. 601 luma of the pixel that starts at `at`. */
export function greyAt(rgb: ArrayLike<number>, at: number): number {
  return 0.299 * rgb[at] + 0.587 * rgb[at + 1] + 0.114 * rgb[at + 2];
}

/** The grey levels (0 to 255) of the pixels in `faceMask`, in order. Those that the photo lacks take the mean. */
export function greyTexture({ data }: Image, template: Template, reused?: Float32Array): Float32Array {
  const pixels = facePixels(template);
  const levels = reused ?? new Float32Array(pixels.length);
  let missing = 0;
  for (let i = 0; i < pixels.length; i++) {
    const at = 4 * pixels[i];
    if (data[at + 3]) levels[i] = greyAt(data, at);
    else {
      levels[i] = -1;
      missing++;
    }
  }
  if (missing > 0) fillMissing(levels, levels.length - missing);
  return levels;
}

function fillMissing(levels: Float32Array, present: number): void {
  let sum = 0;
  for (let i = 0; i < levels.length; i++) sum += Math.max(0, levels[i]);
  for (let i = 0; i < levels.length; i++) if (levels[i] < 0) levels[i] = sum / (present || 1);
}

/** An RGBA cut-out of the given size, whose pixels `toImage` locates in the image. */
export function cropImage(image: Image, toImage: Similarity, size: Size): Image {
  const frame = framePoints(size);
  return warpImage(image, transformed(frame, toImage), makeMesh(frame, size));
}

/** RGB of an RGBA texture or cut-out, with a grey level in place of its transparent pixels. */
export function withoutAlpha({ width, height, data: rgba }: Image, background: number): Image {
  const data = new Uint8Array(width * height * 3);
  for (let from = 0, to = 0; to < data.length; from += 4, to += 3) {
    const isOpaque = rgba[from + 3] > 0;
    data[to] = isOpaque ? rgba[from] : background;
    data[to + 1] = isOpaque ? rgba[from + 1] : background;
    data[to + 2] = isOpaque ? rgba[from + 2] : background;
  }
  return { width, height, channels: 3, data };
}
