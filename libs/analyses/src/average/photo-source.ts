import { rescaled } from '@likeness/faces/shapes';
import { shrinkOf, type Template } from '@likeness/faces/warp';
import type { Image, Landmarks, Size } from '@likeness/formats/data';

export interface PhotoSource extends Size {
  name: string;
  landmarks: Landmarks;
  /** Decodes the photo, at the given size if there is one. */
  load(size?: Size): Promise<Image>;
}

/** From here on a JPEG decodes faster at a smaller size. */
const LEAST_SHRINK_ON_LOAD = 3;

/** The photo, no larger than the template needs, with its landmarks at that size. */
export async function loadFor(
  photo: PhotoSource,
  template: Template,
): Promise<{ image: Image; landmarks: Landmarks }> {
  const { scheme, points } = photo.landmarks;
  const shrink = shrinkOf(template, points);
  if (template.frameInPhotos || shrink < LEAST_SHRINK_ON_LOAD) {
    return { image: await photo.load(), landmarks: photo.landmarks };
  }
  const image = await photo.load({
    width: Math.ceil(photo.width / shrink),
    height: Math.ceil(photo.height / shrink),
  });
  return { image, landmarks: { scheme, points: rescaled(points, photo, image) } };
}
