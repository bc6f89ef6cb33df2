import type { Image, Landmarks } from '@likeness/formats/data';
import { type Alignment, alignTo, meanShape, rescaled } from '../shapes';
import { makeTemplate, type Template } from '../warp';
import { framePoints } from '../warp/mesh';
import { meshOf } from '../warp/template';
import { warpImage } from '../warp/warp-photo';
import { type AverageSum, changeSum, emptySum, type WarpedPhoto } from './running-sum';
import { TextureSum } from './texture-sum';

export interface Average {
  /** The average texture, in the template's shape. */
  texture: Image;
  /** The average texture in the average shape. */
  image: Image;
  /** The average shape, where it lies in `image`. */
  landmarks: Landmarks;
  count: number;
}

export interface FinishOptions {
  align?: Alignment;
  /** False masks the face of a full-frame template. A masked template has no background to give. */
  fullFrame?: boolean;
  /** Of the finished image. By default the template's. */
  width?: number;
}

/** Warps a texture from the template's shape to another, which is fitted into the template's frame. */
export function wearTexture(
  texture: Image,
  template: Template,
  shape: Landmarks,
  { fullFrame = true, width = template.width }: FinishOptions = {},
): Pick<Average, 'image' | 'landmarks'> {
  const size = { width, height: Math.max(1, Math.round((template.height * width) / template.width)) };
  // A masked template has no room to spare, so a longer or wider face is fitted anew and not cut.
  const points = template.fullFrame
    ? rescaled(alignTo(shape.points, template.points), template, size)
    : makeTemplate([shape], size).points;
  const landmarks = { scheme: shape.scheme, points };
  const target = { ...landmarks, ...size, fullFrame: fullFrame && template.fullFrame };
  const inTexture = target.fullFrame ? [...template.points, ...framePoints(template)] : template.points;
  return { image: warpImage(texture, inTexture, meshOf(target)), landmarks };
}

export function finishAverage({ template, sums, shapes }: AverageSum, options: FinishOptions = {}): Average {
  const texture = new TextureSum(template, sums).mean();
  const shape = meanShape(shapes, options.align);
  return { texture, ...wearTexture(texture, template, shape, options), count: shapes.length };
}

export function averageOf(
  photos: Iterable<WarpedPhoto>,
  template: Template,
  options?: FinishOptions,
): Average {
  return finishAverage(changeSum(emptySum(template), { add: photos }), options);
}
