import type { Landmarks, Point } from '@likeness/formats/data';
import { centroid } from './similarity';

/** Points that an editor moves together. */
interface Feature {
  name: string;
  points: number[];
}

/** Left and right are the viewer's. An eye's centre is the mean of its points. */
interface Scheme {
  title: string;
  leftEye: number[];
  rightEye: number[];
  mouthCorners: [left: number, right: number];
  noseTip: number;
  features: Feature[];
  /** Lines through the points, for drawing. A closed one ends where it starts. */
  curves: number[][];
}

export interface Anchors {
  leftEye: Point;
  rightEye: Point;
  mouthLeft: Point;
  mouthRight: Point;
}

function run(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

function loop(first: number, last: number): number[] {
  return [...run(first, last), first];
}

function drawnAs(parts: Record<string, number[][]>): Pick<Scheme, 'features' | 'curves'> {
  return {
    features: Object.entries(parts).map(([name, curves]) => ({ name, points: [...new Set(curves.flat())] })),
    curves: Object.values(parts).flatMap((curves) => curves.filter((curve) => curve.length > 1)),
  };
}

const schemes = new Map<string, Scheme>();

schemes.set('ibug-68', {
  title: 'iBUG, 68 points',
  leftEye: run(36, 41),
  rightEye: run(42, 47),
  mouthCorners: [48, 54],
  noseTip: 30,
  ...drawnAs({
    jaw: [run(0, 16)],
    'left brow': [run(17, 21)],
    'right brow': [run(22, 26)],
    nose: [run(27, 30), run(31, 35)],
    'left eye': [loop(36, 41)],
    'right eye': [loop(42, 47)],
    mouth: [loop(48, 59), loop(60, 67)],
  }),
});

/** For each of iBUG's points, the one in its place on the other side of the face. */
export const IBUG_OPPOSITES = [
  [run(0, 16), run(17, 26), [27], [28], [29], [30], run(31, 35)],
  [run(42, 45), [46, 47], run(36, 39), [40, 41]],
  [run(48, 54), run(55, 59), run(60, 64), run(65, 67)],
].flatMap((runs) => runs.flatMap((points) => points.toReversed()));

schemes.set('fgnet-68', {
  title: 'FG-NET, 68 points',
  leftEye: [31],
  rightEye: [36],
  mouthCorners: [48, 54],
  noseTip: 67,
  ...drawnAs({
    jaw: [run(0, 14)],
    'right brow': [loop(15, 20)],
    'left brow': [loop(21, 26)],
    'left eye': [loop(27, 30), [31]],
    'right eye': [loop(32, 35), [36]],
    nose: [run(37, 45), [46], [47], [67]],
    mouth: [loop(48, 59), [48, ...run(60, 62), 54, ...run(63, 65), 48], [66]],
  }),
});

schemes.set('webmorph-189', {
  title: 'WebMorph, 189 points',
  leftEye: [0],
  rightEye: [1],
  mouthCorners: [87, 93],
  noseTip: 55,
  ...drawnAs({
    'left eye': [[0], loop(2, 9), run(18, 22), [18, ...run(28, 30), 22], run(34, 38), run(44, 46)],
    'right eye': [[1], loop(10, 17), run(23, 27), [23, ...run(31, 33), 27], run(39, 43), run(47, 49)],
    nose: [run(50, 55), [...run(56, 60), 55], [...run(61, 65), 179, 180, 55], [...run(66, 70), 182, 181, 55]],
    'left brow': [run(71, 76), [71, 83, 84, 76]],
    'right brow': [run(77, 82), [77, 85, 86, 82]],
    mouth: [run(87, 93), ...[94, 99, 104].map((first) => [87, ...run(first, first + 4), 93])],
    jaw: [[109, 185, 110, 186, 111, ...run(125, 133), 114, 188, 113, 187, 112], run(176, 178)],
    'left ear': [[109, ...run(115, 119), 111]],
    'right ear': [[112, ...run(120, 124), 114]],
    hairline: [[109, ...run(134, 144), 112]],
    head: [[...run(145, 157), 184, 183, 145]],
    creases: [run(158, 160), run(161, 163), run(164, 166), run(167, 169), [170, 171], [172, 173], [174, 175]],
  }),
});

/** Undefined for a scheme known only by its count. */
export function schemeNamed(name: string): Scheme | undefined {
  return schemes.get(name);
}

/** The four points that all known schemes share. */
export function anchorsOf({ scheme: name, points }: Landmarks): Anchors | undefined {
  const scheme = schemes.get(name);
  if (!scheme) return undefined;
  const [leftEye, rightEye] = [scheme.leftEye, scheme.rightEye].map((eye) =>
    centroid(eye.map((i) => points[i])),
  );
  const [mouthLeft, mouthRight] = scheme.mouthCorners.map((i) => points[i]);
  return { leftEye, rightEye, mouthLeft, mouthRight };
}
