import type { Image, Landmarks } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { commonScheme } from '../shapes';
import { compareShapes } from '../shapes/mean-shape';
import type { Template } from '../warp';
import { TextureSum } from './texture-sum';

export interface WarpedPhoto {
  /** From `warpPhoto`. */
  texture: Image;
  /** In the photo, not the template. */
  landmarks: Landmarks;
}

/** The running average of Jenkins and Burton. It is exact, so any history of the same photos gives the same sum. */
export interface AverageSum {
  template: Template;
  /** Of red, green, blue and alpha, for each pixel. */
  sums: Uint32Array;
  /** Kept one by one, since Procrustes alignment depends on them all. */
  shapes: Landmarks[];
}

export function emptySum(template: Template): AverageSum {
  return { template, sums: new Uint32Array(template.width * template.height * 4), shapes: [] };
}

/** A new sum with photos added and removed. Each removed photo must be as it was added. */
export function changeSum(
  { template, sums, shapes: before }: AverageSum,
  { add = [], remove = [] }: { add?: Iterable<WarpedPhoto>; remove?: Iterable<WarpedPhoto> },
): AverageSum {
  const total = new TextureSum(template, sums);
  const shapes = [...before];
  for (const { texture, landmarks } of add) {
    commonScheme([landmarks, template]);
    total.addTexture(texture);
    shapes.push(landmarks);
  }
  for (const { texture, landmarks } of remove) {
    commonScheme([landmarks, template]);
    const index = shapes.findIndex(({ points }) => compareShapes(points, landmarks.points) === 0);
    if (index < 0) throw new DataError('A photo to remove is not in the average.', 'Make the average again.');
    total.addTexture(texture, -1);
    shapes.splice(index, 1);
  }
  shapes.sort((first, second) => compareShapes(first.points, second.points));
  return { template, sums: total.copyOfSums(), shapes };
}
