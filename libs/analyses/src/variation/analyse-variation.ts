import { averageOf, type WarpedPhoto } from '@likeness/faces/averages';
import { alignTo, compareShapes, meanShape } from '@likeness/faces/shapes';
import { faceMask, type Template } from '@likeness/faces/warp';
import type { Image, Landmarks } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { principalComponents } from '@likeness/stats/pca';

const COMPONENTS = 5;

interface Component {
  /** Its share of the variance. */
  explained: number;
  /** Each photo's place along it, in standard deviations, in the order that the photos were given. */
  scores: number[];
}

export interface VariationResult {
  template: Template;
  meanShape: Landmarks;
  /** `offsets` is how far one standard deviation moves the points: x, y, x, y and so on. */
  shape: (Component & { offsets: number[] })[];
  /** One standard deviation adds (level − 128) × `step`, with the level from the component's image. */
  texture: (Component & { step: number })[];
}

/** All that rendering needs. The result is JSON, and the images keep as PNG. */
export interface VariationModel {
  result: VariationResult;
  meanTexture: Image;
  textureComponents: Image[];
}

/** The principal components of how one person's photos differ from their average, in shape and in texture. */
export function analyseVariation(given: WarpedPhoto[], template: Template): VariationModel {
  if (given.length < 3) {
    throw new DataError(
      `Variation needs at least 3 faces, and there are ${given.length}.`,
      'Add photos. In a group each person is one face, so add people.',
    );
  }
  const count = Math.min(COMPONENTS, given.length - 1);
  const photos = given.toSorted((first, second) =>
    compareShapes(first.landmarks.points, second.landmarks.points),
  );
  const summary = ({ explained, scores }: { explained: number; scores: ArrayLike<number> }): Component => ({
    explained,
    scores: given.map((photo) => scores[photos.indexOf(photo)]),
  });

  const shapes = photos.map(({ landmarks }) => landmarks);
  const mean = { scheme: template.scheme, points: alignTo(meanShape(shapes).points, template.points) };
  const aligned = shapes.map(({ points }) => alignTo(points, mean.points).flat());
  const shape = principalComponents(aligned, count).components.map((component) => ({
    ...summary(component),
    offsets: Array.from(component.direction, (value) => value * Math.sqrt(component.variance)),
  }));

  // Only the face counts, or the components would describe the backgrounds.
  const meanTexture = averageOf(photos, template).texture;
  const mask = faceMask(template);
  const samples = [...meanTexture.data.keys()].filter((at) => mask[at >> 2] && at % 4 < 3);
  const faces = photos.map(({ texture: { data } }) => {
    const face = new Float32Array(samples.length);
    samples.forEach((at, i) => (face[i] = data[at | 3] ? data[at] : meanTexture.data[at]));
    return face;
  });
  const textureComponents: Image[] = [];
  const texture = principalComponents(faces, count).components.map((component) => {
    const { direction, variance } = component;
    const peak = samples.reduce((most, _, i) => Math.max(most, Math.abs(direction[i])), 0);
    const data = new Uint8Array(mask.length * 3).fill(128);
    samples.forEach((at, i) => (data[at - (at >> 2)] = 128 + Math.round((127 * direction[i]) / peak)));
    textureComponents.push({ width: template.width, height: template.height, channels: 3, data });
    return { ...summary(component), step: (peak * Math.sqrt(variance)) / 127 };
  });
  return { result: { template, meanShape: mean, shape, texture }, meanTexture, textureComponents };
}
