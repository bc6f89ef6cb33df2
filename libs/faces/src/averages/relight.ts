import type { Image } from '@likeness/formats/data';
import { boundsOf } from '../shapes';
import type { Template } from '../warp';

/** As a share of the face's width: wider than the features, narrower than a shadow across a cheek. */
const BLUR_RADIUS = 0.05;
/** Keeps the ratio of two nearly black regions from amplifying noise. */
const BLACK_FLOOR = 4;

/**
 * Puts one photo's lighting on an average texture (Jenkins and Burton, figure 13). Light multiplies a surface's
 * colour and varies slowly across it, so it is taken as the ratio of the two textures, blurred.
 */
export function relight(average: Image, photo: Image, template: Template, strength = 1): Image {
  const radius = Math.max(1, Math.round(BLUR_RADIUS * boundsOf(template.points).width));
  const [lit, plain] = [blurred(photo, average, radius), blurred(average, photo, radius)];
  const data = new Uint8ClampedArray(average.data);
  for (let at = 0; at < data.length; at += 4) {
    const floor = (BLACK_FLOOR * lit[at + 3]) / 255 + 0.01;
    for (let i = at; i < at + 3; i++) data[i] *= 1 + strength * ((lit[i] + floor) / (plain[i] + floor) - 1);
  }
  return { ...average, data: new Uint8Array(data.buffer) };
}

/** Only pixels that both textures have take part. Three box filters come close to a Gaussian. */
function blurred({ data, width, height }: Image, other: Image, radius: number): Float64Array {
  const values = new Float64Array(data);
  for (let at = 0; at < values.length; at += 4)
    if (!data[at + 3] || !other.data[at + 3]) values.fill(0, at, at + 4);
  const totals = new Float64Array(Math.max(width, height) + 1);
  const boxFilter = (start: number, step: number, length: number): void => {
    for (let i = 0; i < length; i++) totals[i + 1] = totals[i] + values[start + i * step];
    for (let i = 0; i < length; i++) {
      const sum = totals[Math.min(length, i + radius + 1)] - totals[Math.max(0, i - radius)];
      values[start + i * step] = sum / (2 * radius + 1);
    }
  };
  for (let pass = 0; pass < 3; pass++) {
    for (let line = 0; line < height * 4; line++) boxFilter((line >> 2) * width * 4 + (line & 3), 4, width);
    for (let line = 0; line < width * 4; line++) boxFilter(line, width * 4, height);
  }
  return values;
}
