import type { Image, Landmarks, Point } from '@likeness/formats/data';
import { affineMaps } from '../shapes/affine-maps';
import { commonScheme } from '../shapes/mean-shape';
import { boundsOf, fitSimilarity, scaleOf } from '../shapes/similarity';
import { type Kernel, withKernel } from './kernel';
import type { Mesh } from './mesh';
import { meshInPhoto, meshOf, type Template } from './template';

/** Up to this many source pixels a target pixel, bicubic sampling alone shows no aliasing in photos. */
const MOST_UNFILTERED_SHRINK = 1.25;
/** Short calls let the engine swap in its optimised code early. */
const SPANS_A_CALL = 512;

/** An image in the kernel's memory, with the mesh's points in it. */
interface Source extends Omit<Image, 'data'> {
  address: number;
  points: Point[];
}

/** The photo's shape-free texture: RGBA of the template's size, each pixel opaque or all zero. */
export function warpPhoto(photo: Image, landmarks: Landmarks, template: Template): Image {
  commonScheme([landmarks, template]);
  return warpImage(photo, meshInPhoto(template, landmarks.points), meshOf(template));
}

/** Moves the image's `points` onto those of the mesh. */
export function warpImage(image: Image, points: Point[], mesh: Mesh): Image {
  const { width, height } = mesh;
  return withKernel((kernel) => {
    const target = kernel.reserve(width * height * 4);
    kernel.bytes(target, width * height * 4).fill(0);
    warpInto(kernel, target, image, points, mesh);
    return { width, height, channels: 4, data: kernel.bytes(target, width * height * 4).slice() };
  });
}

/** Writes only the pixels that the mesh covers or, if the target `isSum`, adds to them. */
export function warpInto(
  kernel: Kernel,
  target: number,
  image: Image,
  points: Point[],
  mesh: Mesh,
  isSum = false,
): void {
  kernel.scoped(() => {
    let source: Source = { ...image, points, address: kernel.put(image.data) };
    if (image.channels === 4) kernel.run.clearTransparent(source.address, image.width * image.height);
    const factor = scaleOf(fitSimilarity(mesh.points, points));
    if (factor > MOST_UNFILTERED_SHRINK) source = shrunk(kernel, source, factor);
    const spans = kernel.put(mesh.spans);
    const maps = kernel.put(affineMaps(mesh.triangles, mesh.points, source.points));
    const { address, width, height, channels } = source;
    for (let first = 0; first < mesh.spans.length / 4; first += SPANS_A_CALL) {
      const count = Math.min(SPANS_A_CALL, mesh.spans.length / 4 - first);
      kernel.run.warp(
        address,
        width,
        height,
        channels,
        spans + first * 16,
        count,
        maps,
        target,
        mesh.width,
        Number(isSum),
      );
    }
  });
}

/** Filters and shrinks the part of the source that the mesh reads. */
function shrunk(kernel: Kernel, source: Source, factor: number): Source {
  const { channels } = source;
  const bounds = boundsOf(source.points);
  const [left, width] = shrunkRange(bounds.left, bounds.width, source.width, factor);
  const [top, height] = shrunkRange(bounds.top, bounds.height, source.height, factor);
  const line = kernel.reserve(source.width * channels * 4);
  const address = kernel.reserve(width * height * channels);
  for (let row = 0; row < height && width > 0; row++) {
    const [y, target] = [top + row * factor, address + row * width * channels];
    kernel.run.shrinkRow(
      source.address,
      source.width,
      source.height,
      channels,
      left,
      y,
      factor,
      line,
      target,
      width,
    );
  }
  const points = source.points.map(([x, y]): Point => [(x - left) / factor, (y - top) / factor]);
  return { address, width, height, channels, points };
}

/** Along one axis: where in the source the first shrunk pixel is centred, and how many there are. */
function shrunkRange(start: number, length: number, limit: number, factor: number): [number, number] {
  const from = Math.max(-0.5, start - 3 * factor);
  const to = Math.min(limit - 0.5, start + length + 3 * factor);
  return [from + factor / 2, Math.max(0, Math.round((to - from) / factor))];
}
