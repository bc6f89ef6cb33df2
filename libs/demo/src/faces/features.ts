import { jawPoint } from './head';
import type { Looks } from './looks';
import { coat, hill, noise, ramp, tinted, type Colour } from './paint';
import type { Expression } from './scene';

const soft = 0.012;
const white: Colour = [0.95, 0.93, 0.9];
const dark: Colour = [0.09, 0.06, 0.06];
const insideMouth: Colour = [0.3, 0.1, 0.11];

/**
 * Eyes, brows and mouth in one expression. The same curves are painted and give the landmarks.
 * Along each curve t runs from -1 to 1: outwards for eyes and brows, and to the right for lips.
 */
export class Features {
  private readonly mouthHalfWidth: number;
  private readonly crease: Colour;
  private readonly browColour: Colour;

  constructor(
    private readonly looks: Looks,
    private readonly expression: Expression,
  ) {
    this.mouthHalfWidth = looks.mouth.halfWidth * (1 + 0.18 * expression.smile);
    this.crease = tinted(looks.skin, [0.66, 0.53, 0.5]);
    this.browColour = tinted(looks.hair, [0.72, 0.7, 0.7]);
  }

  private upperLid(t: number): number {
    const { height, slant } = this.looks.eye;
    return 0.02 - slant * t - height * this.expression.eyesOpen * (1 - t * t) * (1 - 0.15 * t);
  }

  private lowerLid(t: number): number {
    const { height, slant } = this.looks.eye;
    return 0.02 - slant * t + height * (0.62 - 0.2 * this.expression.smile) * (1 - t * t);
  }

  private brow(t: number): number {
    const { v, arch } = this.looks.brow;
    return v - this.expression.browLift + arch * (t - 0.12) * (t - 0.12) * (t > 0.12 ? 1.5 : 0.6) - 0.02;
  }

  private upperInnerLip(t: number): number {
    return (
      this.looks.mouth.v - this.expression.smile * 0.1 * t * t - 0.2 * this.expression.mouthOpen * (1 - t * t)
    );
  }

  private lowerInnerLip(t: number): number {
    return this.upperInnerLip(t) + this.expression.mouthOpen * (1 - t * t);
  }

  private upperLip(t: number): number {
    const bow = 1 - t * t - 0.24 * hill(t / 0.17);
    return this.upperInnerLip(t) - this.looks.mouth.fullness * (0.92 - 0.2 * this.expression.smile) * bow;
  }

  private lowerLip(t: number): number {
    return this.lowerInnerLip(t) + 1.2 * this.looks.mouth.fullness * (1 - t * t) * (1 + 0.3 * t * t);
  }

  private paintEye(out: Float32Array, u: number, v: number): void {
    const { eye, iris, sex } = this.looks;
    const t = (Math.abs(u) - eye.u) / eye.halfWidth;
    if (t < -1.1 || t > 1.3) return;
    const upper = this.upperLid(Math.min(t, 1));
    const lower = this.lowerLid(t);
    const within = ramp(1.2, 0.8, Math.abs(t));
    coat(
      out,
      this.crease,
      within * (0.5 * hill((v - upper + 0.055) / 0.02) + 0.4 * hill((v - lower) / 0.02)),
    );

    const open = ramp(-soft, soft, v - upper) * ramp(soft, -soft, v - lower) * ramp(1.02, 0.95, Math.abs(t));
    if (open > 0) {
      const x = u - Math.sign(u) * eye.u - this.expression.gaze;
      const radius = Math.sqrt(x * x + (v + 0.008) * (v + 0.008));
      const lidShade = 0.72 + 0.28 * ramp(0, 0.07, v - upper) - 0.12 * t * t;
      coat(out, white, open, lidShade);
      const glow = 1.25 + 4 * v - 0.65 * ramp(0.065, 0.1, radius);
      coat(out, iris, open * ramp(soft, -soft, radius - 0.096), glow * lidShade);
      coat(out, dark, open * ramp(soft, -soft, radius - 0.04));
      coat(out, white, open * hill((x + 0.03) / 0.021, (v + 0.035) / 0.021), 1.2);
    }
    const lash = (sex === 'female' ? 0.023 : 0.016) * (1 + 0.3 * t);
    coat(out, dark, 0.92 * hill((v - upper + 0.006) / lash) * ramp(-1.1, -0.8, t) * ramp(1.25, 0.95, t));
  }

  private paintBrow(out: Float32Array, u: number, v: number): void {
    const t = (Math.abs(u) - this.looks.eye.u - 0.02) / 0.32;
    if (t < -1.15 || t > 1.1) return;
    const thickness = this.looks.brow.thickness * (1 - 0.65 * ramp(-0.1, 1.1, t));
    const cover = ramp(0.018, -0.014, Math.abs(v - this.brow(t)) - thickness) * ramp(-1.15, -0.8, t);
    if (cover <= 0) return;
    coat(out, this.browColour, cover * ramp(1.1, 0.85, t) * (0.84 + 0.12 * noise(14 * t + 40 * v, 12 * v)));
  }

  private paintMouth(out: Float32Array, u: number, v: number): void {
    const { lips, mouth, nose } = this.looks;
    const { smile, mouthOpen } = this.expression;
    const t = u / this.mouthHalfWidth;
    const corner = this.upperInnerLip(1);
    const down = (v - nose.v + 0.08) / (corner - nose.v + 0.08);
    const fold =
      nose.halfWidth + 0.05 + (this.mouthHalfWidth + 0.04 - nose.halfWidth) * down * (1.6 - 0.6 * down);
    const shadow =
      0.22 * smile * hill((Math.abs(u) - fold) / 0.045, (down - 0.6) / 0.6) +
      0.45 * hill((Math.abs(t) - 1.02) / 0.1, (v - corner) / 0.035) +
      0.35 * hill(t / 0.55, (v - this.lowerLip(0) - 0.04) / 0.06);
    coat(out, this.crease, shadow);
    if (Math.abs(t) >= 1) return;

    const upper = this.upperInnerLip(t);
    const lower = this.lowerInnerLip(t);
    const cover = ramp(-0.016, 0.016, v - this.upperLip(t)) * ramp(0.02, -0.02, v - this.lowerLip(t));
    if (cover <= 0) return;
    coat(out, lips, cover, v < upper ? 0.88 : 1.02);
    coat(out, white, 0.2 * hill(t / 0.35, (v - lower - 0.5 * mouth.fullness) / 0.028));
    coat(out, insideMouth, (mouthOpen > 0 ? 0.4 : 0.75) * hill((v - lower) / 0.016));
    if (mouthOpen === 0) return;
    const open = ramp(-soft, soft, v - upper) * ramp(soft, -soft, v - lower);
    coat(out, insideMouth, open);
    const teeth = ramp(soft, -soft, v - upper - 0.09) * ramp(0.92, 0.62, Math.abs(t));
    coat(out, white, open * teeth, 1 - 0.2 * t * t - 0.035 * Math.cos(t * 32));
  }

  paint(out: Float32Array, u: number, v: number): void {
    if (u < -0.9 || u > 0.9 || v < -0.5 || v > 1.6) return;
    if (v < -0.1) this.paintBrow(out, u, v);
    if (v > -0.22 && v < 0.16) this.paintEye(out, u, v);
    else if (v > 0.5) this.paintMouth(out, u, v);
  }

  /** The 68 points of the iBUG scheme, seen from the front. */
  landmarks(): number[][] {
    const { eye, nose } = this.looks;
    const brow = (side: number, t: number): number[] => [side * (eye.u + 0.02 + 0.32 * t), this.brow(t)];
    const lids = (side: number): number[][] =>
      [-1, -0.35, 0.35, 1, 0.35, -0.35].map((x, i) => [
        side * eye.u + x * eye.halfWidth,
        i < 4 ? this.upperLid(side * x) : this.lowerLid(side * x),
      ]);
    const along = (curve: (t: number) => number, places: number[]): number[][] =>
      places.map((t) => [t * this.mouthHalfWidth, curve.call(this, t)]);
    const five = [-1, -0.5, 0, 0.5, 1];
    return [
      ...Array.from({ length: 17 }, (_, i) => jawPoint(this.looks, (Math.PI * i) / 16)),
      ...five.map((t) => brow(-1, -t)),
      ...five.map((t) => brow(1, t)),
      ...[0, 1, 2, 3].map((i) => [0, ((nose.v - 0.14) * i) / 3]),
      ...five.map((t) => [0.85 * nose.halfWidth * t, nose.v + 0.02 - 0.04 * t * t]),
      ...lids(-1),
      ...lids(1),
      ...along(this.upperLip, [-1, -0.62, -0.24, 0, 0.24, 0.62, 1]),
      ...along(this.lowerLip, [0.64, 0.28, 0, -0.28, -0.64]),
      ...along(this.upperInnerLip, [-0.86, -0.26, 0, 0.26, 0.86]),
      ...along(this.lowerInnerLip, [0.26, 0, -0.26]),
    ];
  }
}
