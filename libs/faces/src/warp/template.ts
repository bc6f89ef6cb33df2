import type { Landmarks, Point, Size } from '@likeness/formats/data';
import { type Alignment, meanShape } from '../shapes/mean-shape';
import { anchorsOf } from '../shapes/schemes';
import { boundsOf, fitSimilarity, scaleOf, type Similarity, transformed } from '../shapes/similarity';
import { framePoints, makeMesh, type Mesh } from './mesh';

/** The shape that photos are warped to, in a frame. It is plain JSON. */
export interface Template extends Landmarks, Size {
  /** Whether the background is kept. Otherwise all outside the landmarks' outline is transparent. */
  fullFrame: boolean;
  /** Where the frame lies in every photo, if they are not aligned. Otherwise it follows each face. */
  frameInPhotos?: Similarity;
}

interface TemplateOptions {
  width: number;
  /** By default, what the face needs. */
  height?: number;
  fullFrame?: boolean;
  /** Room on each side, as a share of the face's width. By default 0.02, or 0.3 for a full frame. */
  margin?: number;
  align?: Alignment;
}

/** The mean of the shapes, upright and centred in a frame of the given width. */
export function makeTemplate(shapes: Landmarks[], options: TemplateOptions): Template {
  return templateOf(meanShape(shapes, options.align), options);
}

/** As `makeTemplate`, where the mean shape is known. */
export function templateOf(mean: Landmarks, options: TemplateOptions): Template {
  const { width, fullFrame = false, margin = fullFrame ? 0.3 : 0.02 } = options;
  const points = upright(mean);
  const face = boundsOf(points);
  // Most schemes stop at the brows, so a full frame has more room above, for the forehead and hair.
  const [side, above] = [margin * face.width, (fullFrame ? 2 : 1) * margin * face.width];
  const box = { width: face.width + 2 * side, height: face.height + above + side };
  const height = options.height ?? Math.max(1, Math.round((width * box.height) / box.width));
  const a = Math.min(width / box.width, height / box.height);
  const dx = (width - 1 - a * box.width) / 2 - a * (face.left - side);
  const dy = (height - 1 - a * box.height) / 2 - a * (face.top - above);
  return { scheme: mean.scheme, points: transformed(points, { a, b: 0, dx, dy }), width, height, fullFrame };
}

function upright(shape: Landmarks): Point[] {
  const anchors = anchorsOf(shape);
  if (!anchors) return shape.points;
  const level: Point[] = [
    [0, 0],
    [1, 0],
  ];
  return transformed(shape.points, fitSimilarity([anchors.leftEye, anchors.rightEye], level));
}

const meshes = new WeakMap<Template, Mesh>();

export function meshOf(template: Template): Mesh {
  const { points, fullFrame } = template;
  const mesh =
    meshes.get(template) ?? makeMesh(fullFrame ? [...points, ...framePoints(template)] : points, template);
  meshes.set(template, mesh);
  return mesh;
}

/** Where each point of the template's mesh lies in a photo with these landmarks. */
export function meshInPhoto(template: Template, points: Point[]): Point[] {
  if (!template.fullFrame) return points;
  const toPhoto = template.frameInPhotos ?? fitSimilarity(template.points, points);
  return [...points, ...transformed(framePoints(template), toPhoto)];
}

/** How many of a photo's pixels lie along one pixel of the template. */
export function shrinkOf(template: Template, points: Point[]): number {
  return scaleOf(fitSimilarity(template.points, points));
}

const masks = new WeakMap<Template, Uint8Array>();

/** For each pixel of the template, 1 inside the landmarks' outline and 0 outside. Do not change it. */
export function faceMask(template: Template): Uint8Array {
  let mask = masks.get(template);
  if (mask) return mask;
  masks.set(template, (mask = new Uint8Array(template.width * template.height)));
  const { spans } = makeMesh(template.points, template);
  for (let i = 0; i < spans.length; i += 4) {
    mask.fill(1, spans[i] * template.width + spans[i + 1], spans[i] * template.width + spans[i + 2]);
  }
  return mask;
}

const pixelLists = new WeakMap<Template, Int32Array>();

/** The numbers of the pixels in `faceMask`. Do not change it. */
export function facePixels(template: Template): Int32Array {
  let pixels = pixelLists.get(template);
  if (pixels) return pixels;
  const mask = faceMask(template);
  pixelLists.set(template, (pixels = Int32Array.from(mask.keys()).filter((pixel) => mask[pixel])));
  return pixels;
}
