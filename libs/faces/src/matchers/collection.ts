import type { Image, Landmarks, Size } from '@likeness/formats/data';
import { averageOf } from '../averages';
import { meanShape } from '../shapes';
import { type Template, templateOf } from '../warp';

export interface StudyPhoto {
  /** What parameters and results call it by. */
  id: string;
  name: string;
  identity: string;
  /** Of its file. Photos that share one are copies. */
  sha256: string;
  attributes?: Record<string, string>;
  landmarks: Landmarks;
  /** The photo warped to the collection's `template`. */
  texture: Image;
  /** The photo warped to the collection's `portraitTemplate`. */
  portrait?: Image;
  /** From `embedFace`. Only the embedding matchers read it. */
  embedding?: Float32Array;
}

export interface Collection {
  template: Template;
  /** A larger frame with hair and background. Where every photo has a `portrait`, averages are drawn from those. */
  portraitTemplate?: Template;
  photos: readonly StudyPhoto[];
  /** People none of whose photos can be used. Studies name them as left out. */
  absent?: readonly string[];
}

/** One photo, or the average of several. */
export type Face = readonly StudyPhoto[];

const TEXTURE_WIDTH = 96;
const PORTRAIT_WIDTH = 200;
export const ALIGNED_SCHEME = 'points-4';

/** Stands in for the landmarks of a photo that is already aligned, so that warping only resizes it. */
export function alignedLandmarks({ width, height }: Size): Landmarks {
  const [right, bottom] = [width - 0.5, height - 0.5];
  return {
    scheme: ALIGNED_SCHEME,
    points: [
      [-0.5, -0.5],
      [right, -0.5],
      [right, bottom],
      [-0.5, bottom],
    ],
  };
}

export function studyTemplates(shapes: Landmarks[]): Omit<Collection, 'photos'> {
  const mean = meanShape(shapes);
  if (mean.scheme === ALIGNED_SCHEME) {
    return { template: templateOf(mean, { width: TEXTURE_WIDTH, margin: 0 }) };
  }
  return {
    template: templateOf(mean, { width: TEXTURE_WIDTH }),
    portraitTemplate: templateOf(mean, { width: PORTRAIT_WIDTH, fullFrame: true }),
  };
}

export interface DrawnFace {
  /** The finished average, in its own shape. */
  image: Image;
  landmarks: Landmarks;
  /** The same in the shape of `template`, where pixels of different faces can be compared. */
  texture: Image;
  template: Template;
}

export function drawFace(collection: Omit<Collection, 'photos'>, face: Face): DrawnFace {
  const { portraitTemplate } = collection;
  const portraits = face.flatMap(({ portrait, landmarks }) =>
    portrait ? { texture: portrait, landmarks } : [],
  );
  const [photos, template] =
    portraitTemplate && portraits.length === face.length
      ? [portraits, portraitTemplate]
      : [[...face], collection.template];
  const { image, landmarks, texture } = averageOf(photos, template);
  return { image, landmarks, texture, template };
}
