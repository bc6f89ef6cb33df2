import type { DrawnFace } from '@likeness/faces/matchers';
import { faceMask, greyTexture } from '@likeness/faces/warp';
import type { Image } from '@likeness/formats/data';

/** The difference, in grey levels, that is drawn in full colour. It is fixed, so that images can be compared. */
export const FULL_SCALE_DIFFERENCE = 48;

const none = [247, 247, 247];
const lighter = [178, 24, 43];
const darker = [33, 102, 172];

/** Over the face alone: red where `face` is lighter than `reference`, and blue where it is darker. */
export function differenceBetween(face: DrawnFace, reference: DrawnFace): Image {
  const { template } = reference;
  const [levels, referenceLevels] = [face, reference].map(({ texture }) => greyTexture(texture, template));
  const data = new Uint8Array(4 * template.width * template.height);
  let next = 0;
  faceMask(template).forEach((inside, pixel) => {
    if (!inside) return;
    const difference = levels[next] - referenceLevels[next++];
    const strength = Math.min(1, Math.abs(difference) / FULL_SCALE_DIFFERENCE);
    const full = difference > 0 ? lighter : darker;
    for (let i = 0; i < 3; i++) data[4 * pixel + i] = Math.round(none[i] + (full[i] - none[i]) * strength);
    data[4 * pixel + 3] = 255;
  });
  return { width: template.width, height: template.height, channels: 4, data };
}
