import type { Point } from '@likeness/formats/data';
import { channel, sampleBust, type Bust } from './bust';
import { Features } from './features';
import { depth } from './head';
import type { Looks } from './looks';
import { noise, ramp } from './paint';
import type { Scene } from './scene';

/** Light above this level is compressed, as in a camera, so that pale skin keeps its shading. */
const knee = 0.78;

/** Where a point of the frontal face appears in the photo. */
function project(looks: Looks, scene: Scene, size: number, u: number, v: number): Point {
  const z = depth(looks, u, v);
  const [x, y] = [u + z * scene.yaw, v + z * scene.pitch];
  const [cos, sin] = [scene.scale * Math.cos(scene.roll), scene.scale * Math.sin(scene.roll)];
  return [size * (scene.x + x * cos - y * sin), size * (scene.y + x * sin + y * cos)];
}

/** RGB pixels of a square photo, and its landmarks. */
export function render(
  looks: Looks,
  bust: Bust,
  scene: Scene,
  size: number,
): { pixels: Uint8ClampedArray; points: Point[] } {
  const { yaw, pitch, light, backdrop, clothes, grain } = scene;
  const features = new Features(looks, scene.expression);
  const cos = Math.cos(scene.roll) / scene.scale;
  const sin = Math.sin(scene.roll) / scene.scale;
  const lightX = Math.sin(light.azimuth - yaw) * Math.cos(light.elevation);
  const lightY = -Math.sin(light.elevation + pitch);
  const lightZ = Math.sqrt(Math.max(0, 1 - lightX * lightX - lightY * lightY));
  // A camera lets in more light for darker skin, and when the light comes from the side.
  const exposure = 1.95 - 0.65 * looks.skin[1] - 0.5 * lightZ;
  const pixels = new Uint8ClampedArray(3 * size * size);
  const sample = new Float32Array(channel.count);

  for (let row = 0, at = 0; row < size; row++) {
    let z = 0;
    for (let column = 0; column < size; column++, at += 3) {
      const right = column / size - scene.x;
      const down = row / size - scene.y;
      const x = right * cos + down * sin;
      const y = down * cos - right * sin;
      // Undoing `project` takes few steps when it starts from the last pixel's depth.
      z = depth(looks, x - z * yaw, y - z * pitch);
      const u = x - z * yaw;
      const v = y - z * pitch;
      sampleBust(bust, u, v, sample);
      features.paint(sample, u, v);

      const normalX = sample[channel.normalX];
      const normalY = sample[channel.normalY];
      const normalZ = Math.sqrt(Math.max(0, 1 - normalX * normalX - normalY * normalY));
      const facing = normalX * lightX + normalY * lightY + normalZ * lightZ;
      const patch = noise(grain + 11 * (right + 0.5 * down), grain + 11 * (down - 0.5 * right));
      const key = ramp(-0.45, 1.25, facing) * (exposure + light.dapple * patch);
      const fill = 0.88 + 0.12 * normalZ;
      const shine = 0.045 * ramp(0.9, 1, facing) * (sample[channel.opacity] - sample[channel.cloth]);
      const blend = 0.5 + 0.75 * down - 0.4 * right * lightX + 0.08 * patch;
      const red = looks.skin[0] * (key * light.key[0] + fill * light.fill[0]);
      const gain = red < knee ? 1 : (knee + (red - knee) / (1 + 3.5 * (red - knee))) / red;
      for (let i = 0; i < 3; i++) {
        const surface = sample[i] + sample[channel.cloth] * clothes[i];
        const behind = backdrop[0][i] + (backdrop[1][i] - backdrop[0][i]) * blend;
        const lit = surface * gain * (key * light.key[i] + fill * light.fill[i]) + shine;

        pixels[at + i] = 255 * (lit + behind * (1 - sample[channel.opacity]));
      }
    }
  }
  const points = features.landmarks().map(([u, v]) => project(looks, scene, size, u, v));
  return { pixels, points };
}
