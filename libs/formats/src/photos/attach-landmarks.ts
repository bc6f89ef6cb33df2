import type { CollectedPhoto, Landmarks } from '../data';
import { FormatError } from '../errors';
import { type NamedLandmarks, toDisplayedFrame } from '../landmarks';
import type { PhotoFinder } from './photo-finder';

export type PointFrame = 'displayed' | 'stored';

export class LostLandmarks extends FormatError {}

/** Reads landmarks, marking a failure as one that costs photos their landmarks. */
export async function readingLandmarks<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw Object.assign(new LostLandmarks(error.place, '', error.remedy), { message: error.message });
  }
}

/** Smaller for a face that is larger and nearer the middle. */
function remoteness({ points }: Landmarks, { width, height }: CollectedPhoto): number {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return (Math.hypot(left + right - width, top + bottom - height) + width / 2) / (right - left);
}

/** Gives landmarks to the photos that have none yet, and returns the names that match no photo. */
export function attachLandmarks(
  faces: NamedLandmarks[],
  file: string,
  findPhoto: PhotoFinder,
  frame: PointFrame,
): string[] {
  const unmatched = new Set<string>();
  const facesOf = new Map<CollectedPhoto, Landmarks[]>();
  for (const { photo: reference, landmarks } of faces) {
    const photo = findPhoto(reference ?? file, { file });
    if (!photo) unmatched.add(reference ?? file);
    if (!photo || photo.landmarkFile) continue;
    const face =
      frame === 'stored' ? { ...landmarks, points: toDisplayedFrame(landmarks.points, photo) } : landmarks;
    if (!facesOf.get(photo)?.push(face)) facesOf.set(photo, [face]);
  }
  for (const [photo, found] of facesOf) {
    [photo.landmarks, ...photo.otherFaces] = found.sort(
      (first, second) => remoteness(first, photo) - remoteness(second, photo),
    );
    photo.landmarkFile = file;
  }
  return [...unmatched];
}
