import { readFile } from 'node:fs/promises';
import { type DetectedFace, detectInPhoto } from '@likeness/faces/detection';
import type { CollectedPhoto } from '@likeness/formats/data';
import { FormatError } from '@likeness/formats/errors';
import { decodeImage } from '@likeness/formats/images';

/** The photo's faces, or why it cannot be read. */
export default async function detectPhoto(photo: CollectedPhoto): Promise<DetectedFace[] | string> {
  try {
    return await detectInPhoto(photo, async (size) =>
      decodeImage(await readFile(photo.path), photo.name, size),
    );
  } catch (error) {
    if (error instanceof FormatError) return error.message;
    throw error;
  }
}
