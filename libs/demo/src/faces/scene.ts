import { seededRandom } from '@likeness/stats/random';
import { hex, type Colour } from './paint';

export interface Expression {
  smile: number;
  /** The gap between the lips. */
  mouthOpen: number;
  eyesOpen: number;
  browLift: number;
  gaze: number;
}

/** What changes from photo to photo. Angles are in radians. */
export interface Scene {
  expression: Expression;
  yaw: number;
  pitch: number;
  roll: number;
  /** The point between the eyes, and the distance between them, as shares of the photo's side. */
  x: number;
  y: number;
  scale: number;
  light: {
    azimuth: number;
    elevation: number;
    key: Colour;
    fill: Colour;
    /** How deep the soft patches of shade are, as under leaves. */
    dapple: number;
  };
  backdrop: [Colour, Colour];
  clothes: Colour;
  grain: number;
}

const backdrops = [
  [0xdbe9f4, 0x9dbbd8],
  [0xf6e7d3, 0xdfb795],
  [0xdfeedd, 0x97bb9f],
  [0xece4f3, 0xb2a5d1],
  [0xf8e3df, 0xdfa7a4],
  [0xeceae4, 0xb4b7b8],
  [0xd6eeec, 0x84b7bb],
  [0xf8f0d4, 0xd9c284],
];
const clothes = [0x35507a, 0xb5524a, 0x3f7566, 0xe8e4da, 0x3b3f49, 0xd19c3f, 0x76598c, 0x6d98bd];

export function sceneOf(seed: number, person: number, photo: number): Scene {
  const random = seededRandom(seed, 'scene', person, photo);
  const about = (middle: number, reach: number): number => middle + reach * (2 * random() - 1);
  const [top, bottom] = backdrops[Math.floor(random() * backdrops.length)];
  const smile = about(0.72, 0.4);
  const warmth = about(0.015, 0.06);
  const key = about(0.56, 0.14);
  const fill = about(1.1, 0.05) - key;
  return {
    expression: {
      smile,
      mouthOpen: smile > 0.65 && random() < 0.75 ? about(0.14, 0.035) * smile : 0,
      eyesOpen: about(1.1, 0.1) - 0.15 * smile,
      browLift: about(0.015, 0.03),
      gaze: about(0, 0.02),
    },
    yaw: about(0, 0.24),
    pitch: about(0, 0.1),
    roll: about(0, 0.12),
    x: about(0.5, 0.035),
    y: about(0.45, 0.02),
    scale: about(0.208, 0.018),
    light: {
      azimuth: about(0, 0.45),
      elevation: about(0.35, 0.25),
      key: [key * (1 + warmth), key, key * (1 - 1.4 * warmth)],
      fill: [fill * 1.07, fill * 0.97, fill * 0.93],
      dapple: about(0.34, 0.06),
    },
    backdrop: [hex(top), hex(bottom)],
    clothes: hex(clothes[Math.floor(random() * clothes.length)]),
    grain: about(500, 400),
  };
}
