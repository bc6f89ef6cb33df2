import {
  type Alignment,
  boundsOf,
  fitSimilarity,
  meanShape,
  type Similarity,
  transformed,
} from '@likeness/faces/shapes';
import { type Template, templateOf } from '@likeness/faces/warp';
import type { Size } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import type { PhotoSource } from './photo-source';

export interface AverageParameters {
  align?: Alignment;
  fullFrame?: boolean;
  size?: Size;
}

const MAX_PIXELS = 60_000_000;
const MASK_MARGIN = 0.05;
const [NARROWEST, WIDEST] = [256, 2048];

/** Scales and centres one frame inside another. */
function fitted(from: Size, to: Size): Similarity {
  const a = Math.min(to.width / from.width, to.height / from.height);
  return {
    a,
    b: 0,
    dx: (to.width - 1 - a * (from.width - 1)) / 2,
    dy: (to.height - 1 - a * (from.height - 1)) / 2,
  };
}

function middleSize(photos: Size[]): Size {
  const ordered = photos.toSorted((a, b) => a.width * a.height - b.width * b.height || a.width - b.width);
  const { width, height } = ordered[photos.length >> 1];
  return { width, height };
}

function templateFor(photos: PhotoSource[], { align, fullFrame = false, size }: AverageParameters): Template {
  const shapes = photos.map(({ landmarks }) => landmarks);
  if (align === 'none') {
    const own = {
      width: photos.reduce((most, { width }) => Math.max(most, width), 0),
      height: photos.reduce((most, { height }) => Math.max(most, height), 0),
    };
    const { scheme, points: inPhotos } = meanShape(shapes, align);
    const points = transformed(inPhotos, fitted(own, size ?? own));
    return { scheme, points, ...(size ?? own), fullFrame, frameInPhotos: fitSimilarity(points, inPhotos) };
  }
  if (fullFrame) {
    const frame = size ?? middleSize(photos);
    const framed = photos.map((photo) => ({
      ...photo.landmarks,
      points: transformed(photo.landmarks.points, fitted(photo, frame)),
    }));
    return { ...meanShape(framed, align), ...frame, fullFrame };
  }
  const mean = meanShape(shapes, align);
  const natural = Math.round(boundsOf(mean.points).width * (1 + 2 * MASK_MARGIN));
  const width = Math.min(WIDEST, Math.max(NARROWEST, natural));
  return templateOf(mean, { width, ...size, margin: MASK_MARGIN });
}

/** The photos' own mean shape, framed as the finished average will be. */
export function ownTemplate(photos: PhotoSource[], parameters: AverageParameters): Template {
  const template = templateFor(photos, parameters);
  if (template.width * template.height <= MAX_PIXELS) return template;
  throw new DataError(
    `An average of ${template.width} × ${template.height} pixels is over the limit of ${MAX_PIXELS / 1e6} megapixels.`,
    'Choose a smaller size.',
  );
}
