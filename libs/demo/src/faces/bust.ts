import { headLevel, relief } from './head';
import type { HairStyle, Looks } from './looks';
import { coat, hill, noise, ramp, tinted, type Colour } from './paint';

/** A sample holds red, green and blue, and then these. All are multiplied by its opacity. */
export const channel = { opacity: 3, normalX: 4, normalY: 5, cloth: 6, count: 7 } as const;

/** A person's head and shoulders from the front, unlit and without eyes, brows or mouth. */
export type Bust = Float32Array;

const [left, top, perUnit, columns, rows] = [-2.6, -2.3, 56, 292, 300];
const edge = 1 / perUnit;
const black: Colour = [0, 0, 0];

const hairShapes: Record<HairStyle, { bulk: number; ends: number; fringe: number }> = {
  long: { bulk: 0.27, ends: 2.6, fringe: 0.75 },
  bob: { bulk: 0.3, ends: 1.6, fringe: 0.9 },
  bun: { bulk: 0.13, ends: 0.1, fringe: 0.55 },
  curls: { bulk: 0.36, ends: 0.55, fringe: 0.15 },
  parted: { bulk: 0.19, ends: 0.05, fringe: 0.42 },
  cropped: { bulk: 0.07, ends: 0.05, fringe: 0 },
};

function layer(
  out: Float32Array,
  paint: Colour,
  cover: number,
  brightness: number,
  x: number,
  y: number,
): void {
  coat(out, paint, cover, brightness);
  out[channel.opacity] += (1 - out[channel.opacity]) * cover;
  out[channel.normalX] += (x - out[channel.normalX]) * cover;
  out[channel.normalY] += (y - out[channel.normalY]) * cover;
  out[channel.cloth] *= 1 - cover;
}

function paintHair(
  out: Float32Array,
  looks: Looks,
  u: number,
  v: number,
  cover: number,
  shade: number,
): void {
  const { hairStyle, grain, parting } = looks;
  const { bulk, ends } = hairShapes[hairStyle];
  if (cover <= 0 || v > ends + 0.4) return;
  const curly = hairStyle === 'curls';
  const size = curly && looks.sex === 'male' ? 0.55 * bulk : bulk;
  const x = u / (looks.halfWidth + size + (ends > 1 ? 0.07 * ramp(-0.3, 1.2, v) : 0));
  const y = v < -0.35 ? (v + 0.35) / (1.24 + size) : Math.max(0, v - ends + 0.7) / (ends > 0.5 ? 0.9 : 1.6);
  const bun = hairStyle === 'bun' ? Math.hypot(u / 0.55, (v + 1.72) / 0.42) : 2;
  if (Math.abs(x) > 1.1) return;

  // Strands fall from the crown along parabolas.
  const flow = (u - parting * ramp(0.6, -1.6, v)) / Math.sqrt(v + 2.35 - 0.5 * ramp(-2.3, -1.2, v));
  const strands =
    curly || hairStyle === 'cropped'
      ? 0.6 * noise(grain + 9 * u, 9 * v) + 0.5 * noise(22 * u, grain + 22 * v)
      : 0.55 * noise(grain + 15 * flow, 0.8 * v) + 0.45 * noise(grain + 44 * flow, 1.5 * v);
  const radius = Math.hypot(x, y) + strands * (curly ? 0.04 : 0.008);
  const inside = Math.max(ramp(1.012, 0.988, radius), ramp(1.03, 0.97, bun));
  if (inside <= 0) return;
  const depthShade = radius > 1 ? 0.8 : shade;
  layer(
    out,
    looks.hair,
    cover * inside,
    depthShade * (1 + 0.2 * strands),
    0.7 * x,
    v < 0 ? 0.7 * Math.max(-1, y) : 0,
  );
  const sheen = hill((radius - 0.76) / 0.12) * ramp(-0.3, -1, v) * (curly ? 0.04 : 0.1) * (1 + strands);
  coat(out, [1, 0.9, 0.8], cover * inside * sheen);
}

function paintBody(out: Float32Array, looks: Looks, u: number, v: number): void {
  if (v < 0.8) return;
  const side = Math.abs(u);
  const neck = looks.halfWidth * (looks.sex === 'male' ? 0.66 : 0.55);
  const below = v - looks.chin;
  const neckEdge = neck + 0.5 * ramp(0, 1.1, below);
  const chinShadow = ramp(0.6, -0.1, below + 0.7 * u * u);
  const skin = tinted(looks.skin, [1 - 0.24 * chinShadow, 1 - 0.31 * chinShadow, 1 - 0.33 * chinShadow]);
  const neckCover = ramp(edge, -edge, side - neckEdge) * ramp(1.3, 1.2, below);
  layer(out, skin, neckCover, 0.95, (0.7 * u) / neckEdge, 0);

  const shoulder = below - 0.14 - 0.36 * (side - neck) - 1.6 * Math.max(0, side - 1.75) ** 2;
  const collar = Math.hypot(u / (neck + 0.13), Math.max(0, below - 0.1) / 0.62) - 1;
  const cloth = ramp(-edge, edge, shoulder) * ramp(-0.025, 0.025, collar);
  layer(out, black, cloth, 1, 0.25 * u, -0.5 * ramp(0.5, 0, shoulder));
  out[channel.cloth] += cloth * (0.95 - 0.14 * ramp(0.2, 0.15, collar) + 0.04 * noise(3 * u, 0.7 * v));
}

function paintEars(out: Float32Array, looks: Looks, u: number, v: number): void {
  const x = (Math.abs(u) - looks.halfWidth - 0.02 + 0.18 * (v - 0.28)) / 0.15;
  const y = (v - 0.28) / 0.32;
  if (Math.abs(x) > 1.2 || Math.abs(y) > 1.2 || hairShapes[looks.hairStyle].ends > 1) return;
  const brightness = 0.95 - 0.25 * hill((x - 0.15) / 0.5, y / 0.6);
  const cover = ramp(1.08, 0.92, Math.hypot(x, y));
  layer(out, tinted(looks.skin, [1, 0.91, 0.89]), cover, brightness, 0.4 * Math.sign(u), 0);
}

/** How far a point is below the edge of the hair. */
function belowHairline({ hairline, parting, halfWidth, hairStyle }: Looks, u: number, v: number): number {
  const { fringe, ends } = hairShapes[hairStyle];
  const across = Math.abs(u) / halfWidth;
  const swept = fringe * (0.55 * Math.hypot(u - parting, 0.06) - 0.16);
  const temple =
    ends > 1 ? 0.5 * across ** 4 + 2.5 * ramp(0.88, 1.1, across) : (1.35 - 0.6 * fringe) * across ** 7;
  return (v - hairline - swept - temple) / (1 + 3 * across ** 6);
}

function paintFace(out: Float32Array, looks: Looks, u: number, v: number, level: number): void {
  const { skin, nose, eye, mouth, grain } = looks;
  const cover = ramp(1.025, 0.975, level);
  const side = Math.abs(u);
  const height = relief(looks, u, v, level);
  const step = 0.005;
  const x = (height - relief(looks, u + step, v, headLevel(looks, u + step, v))) / step;
  const y = (height - relief(looks, u, v + step, headLevel(looks, u, v + step))) / step;
  const length = Math.sqrt(1 + x * x + y * y);
  const complexion =
    1 + 0.05 * noise(grain + 3.5 * Math.hypot(u, 0.1), 3.5 * v) + 0.015 * noise(9 * u, grain + 9 * v);
  layer(out, skin, cover, complexion, x / length, y / length);

  const blush =
    hill((side - 0.6) / 0.3, (v - 0.56) / 0.25) + 0.6 * hill(u / 0.16, (v - nose.v + 0.13) / 0.13);
  coat(out, tinted(skin, [1, 0.78, 0.78]), cover * blush * (looks.sex === 'female' ? 0.55 : 0.3));
  const freckle = ramp(0.55, 0.9, noise(grain + 26 * u, 26 * v)) * hill(u / 0.7, (v - 0.42) / 0.22);
  const wing = Math.hypot(
    (side - 0.62 * nose.halfWidth) / (0.4 * nose.halfWidth),
    (v - nose.v + 0.09) / 0.09,
  );
  const shadow =
    1.5 * looks.freckles * freckle +
    eye.shadow * hill((side - eye.u + 0.05) / 0.26, (v + 0.04) / 0.16) +
    0.35 * hill(u / nose.halfWidth, (v - nose.v - 0.01) / 0.05) +
    0.3 * hill((wing - 1.05) / 0.3) * ramp(0.6 * nose.halfWidth, nose.halfWidth, side) +
    0.45 * ramp(0.8, 1.02, level) * ramp(0.6, 1.4, v) +
    0.5 * ramp(0.2, -0.05, belowHairline(looks, u, v));
  coat(out, tinted(skin, [0.7, 0.58, 0.55]), cover * Math.min(1, shadow));
  const nostril = hill((side - 0.5 * nose.halfWidth) / 0.052, (v - nose.v + 0.035) / 0.026);
  coat(out, tinted(skin, [0.36, 0.24, 0.22]), 0.85 * nostril);

  const cheekLine = nose.v + 0.08 + 0.3 * ramp(0.15, 0.6, side) - 0.8 * ramp(0.6, 1.15, side);
  const beard = ramp(-0.04, 0.14, v - cheekLine) * (1 - 0.8 * hill(u / 0.36, (v - mouth.v - 0.13) / 0.15));
  coat(out, looks.hair, cover * looks.beard * beard * (1 + 0.2 * noise(40 * u, grain + 26 * v)));
}

export function paintBust(looks: Looks): Bust {
  const bust = new Float32Array(columns * rows * channel.count);
  const out = new Float32Array(channel.count);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const u = left + column / perUnit;
      const v = top + row / perUnit;
      const level = Math.abs(u) < 1.6 ? headLevel(looks, u, v) : 9;
      out.fill(0);
      if (level > 0.97) {
        paintHair(out, looks, u, v, 1, 1 - 0.5 * ramp(1.25, 0.7, Math.abs(u)) * ramp(-0.2, 0.8, v));
        paintBody(out, looks, u, v);
        paintEars(out, looks, u, v);
      }
      if (level < 1.025) {
        paintFace(out, looks, u, v, level);
        const ragged = 0.02 * noise(looks.grain + 14 * u, 14 * v) * (looks.hairStyle === 'curls' ? 2 : 0.4);
        paintHair(out, looks, u, v, ramp(0.025, -0.025, belowHairline(looks, u, v) + ragged), 1);
      }
      bust.set(out, (row * columns + column) * channel.count);
    }
  }
  return bust;
}

/** Reads the bust bilinearly. Its edges run on for ever. */
export function sampleBust(bust: Bust, u: number, v: number, out: Float32Array): void {
  const x = Math.min(columns - 1.001, Math.max(0, (u - left) * perUnit));
  const y = Math.min(rows - 1.001, Math.max(0, (v - top) * perUnit));
  const across = x - (x | 0);
  const down = y - (y | 0);
  const count = channel.count;
  const upper = ((y | 0) * columns + (x | 0)) * count;
  const lower = upper + columns * count;
  for (let i = 0; i < count; i++) {
    const above = bust[upper + i] + (bust[upper + count + i] - bust[upper + i]) * across;
    const below = bust[lower + i] + (bust[lower + count + i] - bust[lower + i]) * across;
    out[i] = above + (below - above) * down;
  }
}
