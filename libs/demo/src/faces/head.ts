import type { Looks } from './looks';
import { hill, ramp } from './paint';

const widestV = 0.1;
const skullHeight = 1.62;
const jawLength = 2.35;

/** Under 1 inside the outline of the head. */
export function headLevel({ halfWidth, chin, jaw }: Looks, u: number, v: number): number {
  const across = Math.abs(u) / halfWidth;
  if (v < widestV) return across * across + ((widestV - v) / skullHeight) ** 3;
  const down = (v - widestV) / (chin - widestV);
  return across ** (2 + (jaw - 2) * Math.min(1, down)) + down ** jawLength;
}

/** The point of the jaw's outline in the direction `angle`, from 0 (the left ear) to π (the right ear). */
export function jawPoint(looks: Looks, angle: number): [number, number] {
  const [u, v] = [-looks.halfWidth * Math.cos(angle), (looks.chin - widestV) * Math.sin(angle)];
  let [inside, outside] = [0, 2];
  while (outside - inside > 1e-4) {
    const middle = (inside + outside) / 2;
    if (headLevel(looks, u * middle, widestV + v * middle) < 1) inside = middle;
    else outside = middle;
  }
  return [u * inside, widestV + v * inside];
}

/** The surface that catches the light, given `headLevel` there. */
export function relief(
  { nose, eye, mouth, chin, cheeks }: Looks,
  u: number,
  v: number,
  level: number,
): number {
  const side = Math.abs(u);
  const along = ramp(-0.25, nose.v - 0.1, v);
  const ridge = hill(u / (0.12 + 0.07 * along)) * along * ramp(nose.v + 0.08, nose.v - 0.14, v);
  return (
    0.8 * Math.sqrt(Math.max(0, 1.08 - level)) +
    0.7 * nose.height * ridge +
    0.045 * hill(u / 0.13, (v - nose.v + 0.13) / 0.12) +
    0.07 * hill((side - 0.7 * nose.halfWidth) / 0.085, (v - nose.v + 0.085) / 0.085) -
    0.085 * hill((side - eye.u + 0.08) / 0.3, (v + 0.02) / 0.22) +
    0.05 * hill((side - eye.u) / 0.2, v / 0.14) +
    cheeks * hill((side - 0.58) / 0.33, (v - 0.55) / 0.33) +
    0.06 * hill(u / 0.4, (v - mouth.v) / 0.24) +
    0.07 * hill(u / 0.3, (v - chin + 0.24) / 0.2)
  );
}

/** How far a point moves as the head turns. It is smoother than `relief`, so that no turn folds the picture. */
export function depth({ nose }: Looks, u: number, v: number): number {
  return 0.75 * hill(u / 1.25, (v - 0.4) / 1.9) + 0.2 * hill(u / 0.36, (v - nose.v + 0.15) / 0.45);
}
