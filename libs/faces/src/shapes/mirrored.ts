import type { Landmarks, Point } from '@likeness/formats/data';
import { compareShapes } from './mean-shape';
import { anchorsOf } from './schemes';
import { centroid, procrustesDistance } from './similarity';

/** Whether the eyes or the mouth's corners are swapped left for right. False where the scheme is not known. */
export function isMirrored(landmarks: Landmarks): boolean {
  const anchors = anchorsOf(landmarks);
  if (!anchors) return false;
  const { leftEye, rightEye, mouthLeft, mouthRight } = anchors;
  const [eyes, mouth] = [centroid([leftEye, rightEye]), centroid([mouthLeft, mouthRight])];
  const runsBackwards = (left: Point, right: Point): boolean =>
    (right[0] - left[0]) * (mouth[1] - eyes[1]) < (right[1] - left[1]) * (mouth[0] - eyes[0]);
  return runsBackwards(leftEye, rightEye) || runsBackwards(mouthLeft, mouthRight);
}

/** Flags each mirrored shape. In a scheme that is not known, those are the ones that mirror the majority. */
export function findMirrored(shapes: Landmarks[]): boolean[] {
  const flags = shapes.map(isMirrored);
  const unknown = [...shapes.keys()].filter((i) => !anchorsOf(shapes[i]));
  for (const scheme of new Set(unknown.map((i) => shapes[i].scheme))) {
    const members = unknown.filter((i) => shapes[i].scheme === scheme);
    const [reference] = members.map((i) => shapes[i].points).sort(compareShapes);
    const reflected = reference.map(([x, y]): Point => [-x, y]);
    const opposite = new Set(
      members.filter(
        (i) =>
          procrustesDistance(shapes[i].points, reflected) <
          procrustesDistance(shapes[i].points, reference) / 2,
      ),
    );
    for (const i of members) flags[i] = opposite.has(i) === opposite.size <= members.length / 2;
  }
  return flags;
}
