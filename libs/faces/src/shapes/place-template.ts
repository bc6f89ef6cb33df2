import type { Landmarks, Point } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { affineMaps } from './affine-maps';
import { anchorsOf } from './schemes';
import { centroid } from './similarity';

// A symmetric frontal face, in hundredths of the eye distance from between the eyes.
// prettier-ignore
const TYPICAL_XY = [
  -115, 7, -112, 38, -107, 67, -102, 93, -92, 122, -77, 145, -59, 159, -35, 172, 0, 180,
  35, 172, 59, 159, 77, 145, 92, 122, 102, 93, 107, 67, 112, 38, 115, 7,
  -91, -25, -78, -36, -60, -39, -44, -38, -30, -33, 30, -33, 44, -38, 60, -39, 78, -36, 91, -25,
  0, 0, 0, 20, 0, 38, 0, 55, -18, 69, -10, 71, 0, 73, 10, 71, 18, 69,
  -68, 0, -58, -6, -43, -6, -30, 1, -42, 6, -57, 6, 30, 1, 43, -6, 58, -6, 68, 0, 57, 6, 42, 6,
  -39, 109, -25, 100, -9, 94, 0, 96, 9, 94, 25, 100, 39, 109, 25, 117, 13, 121, 0, 122, -13, 121, -25, 117,
  -36, 108, -12, 105, 0, 104, 12, 105, 36, 108, 12, 108, 0, 108, -12, 108,
];

export const TYPICAL_FACE: Landmarks = {
  scheme: 'ibug-68',
  points: Array.from({ length: 68 }, (_, i) => [TYPICAL_XY[2 * i], TYPICAL_XY[2 * i + 1]]),
};

/** The centres of the eyes, in either order, and of the mouth. */
interface ThreeClicks {
  leftEye: Point;
  rightEye: Point;
  mouth: Point;
}

/** Stretches a shape onto three clicks, as a start for placing landmarks by hand. */
export function placeTemplate({ leftEye, rightEye, mouth }: ThreeClicks, shape = TYPICAL_FACE): Landmarks {
  const anchors = anchorsOf(shape);
  if (!anchors)
    throw new DataError(`The eyes of the scheme ${shape.scheme} are not known.`, 'Use another scheme.');
  const area =
    (rightEye[0] - leftEye[0]) * (mouth[1] - leftEye[1]) -
    (rightEye[1] - leftEye[1]) * (mouth[0] - leftEye[0]);
  if (!(Math.abs(area) >= 1))
    throw new DataError('The three points lie on one line.', 'Click each eye, then the mouth.');
  const from = [anchors.leftEye, anchors.rightEye, centroid([anchors.mouthLeft, anchors.mouthRight])];
  const m = affineMaps([0, 1, 2], from, area > 0 ? [leftEye, rightEye, mouth] : [rightEye, leftEye, mouth]);
  return {
    scheme: shape.scheme,
    points: shape.points.map(([x, y]) => [m[0] * x + m[1] * y + m[2], m[3] * x + m[4] * y + m[5]]),
  };
}
