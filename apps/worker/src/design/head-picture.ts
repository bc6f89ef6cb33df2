import { readFile } from 'node:fs/promises';
import { loadFor } from '@likeness/analyses/average';
import { TextureSum } from '@likeness/faces/averages';
import { boundsOf } from '@likeness/faces/shapes';
import { makeTemplate, type Template } from '@likeness/faces/warp';
import type { Image, Size } from '@likeness/formats/data';
import { decodeImage, encodeStimulus } from '@likeness/formats/images';
import type { Store } from '@likeness/store/open';
import type { UsablePhoto } from '@likeness/store/photos';
import type { Picture } from './plan';

/** In widths of the face. A full frame has twice as much above, for the hair. */
const MARGIN = 0.25;
/** The share of the oval's radius over which it fades out. */
const FADE = 0.08;

/** The landmarks' own outline would cut through the brows, by which people are known. */
function keepOval({ data, width }: Image, { points }: Template): void {
  const face = boundsOf(points);
  const margin = MARGIN * face.width;
  const [radiusX, radiusY] = [(face.width + margin) / 2, (face.height + 2.5 * margin) / 2];
  const [centreX, centreY] = [face.left + face.width / 2, face.top - 2 * margin + radiusY];
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    const reach = Math.hypot(
      ((pixel % width) - centreX) / radiusX,
      (Math.floor(pixel / width) - centreY) / radiusY,
    );
    data[4 * pixel + 3] *= Math.min(1, Math.max(0, (1 - reach) / FADE));
  }
}

/** The average of some photos. One photo is drawn as an average of one, so that both are framed alike. */
export function headPicture(store: Store, photos: UsablePhoto[]): Picture {
  return {
    photoIds: photos.map(({ id }) => id),
    async draw(size) {
      const template = makeTemplate(
        photos.map(({ landmarks }) => landmarks),
        { ...size, fullFrame: true, margin: MARGIN },
      );
      const sum = new TextureSum(template);
      for (const photo of photos) {
        const bytes = await readFile(await store.files.localPath(photo.fileId));
        const load = (smaller?: Size): Promise<Image> => decodeImage(bytes, photo.name, smaller);
        const { image, landmarks } = await loadFor({ ...photo, load }, template);
        sum.addPhoto(image, landmarks);
      }
      const head = sum.mean();
      keepOval(head, template);
      return encodeStimulus(head, size);
    },
  };
}
