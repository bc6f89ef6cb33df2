import { wearTexture } from '@likeness/faces/averages';
import type { Image, Landmarks, Point } from '@likeness/formats/data';
import type { VariationModel } from './analyse-variation';

/** Standard deviations along each component. Missing ones are 0. */
interface Sliders {
  shape?: number[];
  texture?: number[];
}

/** The masked face at these slider values. With none it is the average. */
export function renderVariation(
  { result, meanTexture, textureComponents }: VariationModel,
  { shape = [], texture = [] }: Sliders,
): { image: Image; landmarks: Landmarks } {
  const levels = new Float32Array(meanTexture.data);
  result.texture.forEach(({ step }, component) => {
    const [{ data }, gain] = [textureComponents[component], step * (texture[component] ?? 0)];
    if (!gain) return;
    for (let from = 0, to = 0; from < data.length; to++) {
      if ((to & 3) < 3) levels[to] += (data[from++] - 128) * gain;
    }
  });
  const moved = (value: number, at: number): number =>
    result.shape.reduce((sum, { offsets }, component) => sum + offsets[at] * (shape[component] ?? 0), value);
  const points = result.meanShape.points.map(([x, y], i): Point => [moved(x, 2 * i), moved(y, 2 * i + 1)]);
  const changed = { ...meanTexture, data: new Uint8Array(new Uint8ClampedArray(levels).buffer) };
  return wearTexture(changed, result.template, { ...result.meanShape, points }, { fullFrame: false });
}
