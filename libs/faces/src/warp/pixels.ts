import type { Image, Size } from '@likeness/formats/data';
import { type Similarity, transformed } from '../shapes/similarity';
import { withKernel } from './kernel';
import { framePoints, makeMesh } from './mesh';
import { facePixels, type Template } from './template';
import { warpImage } from './warp-photo';

/** Grey levels are kept in sixteenths from mid-grey, as whole numbers, whose products are exact and quick. */
export const GREY_STEPS = 16;
const MID_GREY = 127.5 * GREY_STEPS;

/** Writes the Rec. 601 luma of the pixels in `faceMask`, in order. Those that the photo lacks take the mean. */
export function writeGreySteps({ data }: Image, template: Template, steps: Int16Array): void {
  const pixels = facePixels(template);
  withKernel((kernel) => {
    const [image, list, out] = [kernel.put(data), kernel.put(pixels), kernel.reserve(2 * pixels.length)];
    kernel.run.toGrey(image, list, pixels.length, MID_GREY, out);
    steps.set(new Int16Array(kernel.run.memory.buffer, out, pixels.length));
  });
}

/** The same as grey levels from 0 to 255. */
export function greyTexture(texture: Image, template: Template): Float32Array {
  const steps = new Int16Array(facePixels(template).length);
  writeGreySteps(texture, template, steps);
  return new Float32Array(steps).map((step) => (step + MID_GREY) / GREY_STEPS);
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
