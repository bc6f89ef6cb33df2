import { readFileSync } from 'node:fs';
import { loadedInTurn, photosAhead } from '@likeness/faces/averages';
import type { CollectedPhoto, Image, Size } from '@likeness/formats/data';
import { FormatError } from '@likeness/formats/errors';
import { decodePixels } from '@likeness/formats/images';

export async function loadPhoto(photo: CollectedPhoto, size?: Size): Promise<Image> {
  // Reading in one step lets decoding start at once, while this thread is busy with another photo.
  return decodePixels(readFileSync(photo.path), photo, size);
}

/** Decodes ahead on other cores. A photo that proves unreadable is reported and passed over. */
export async function* decodedInTurn<Photo extends CollectedPhoto>(
  photos: Photo[],
): AsyncGenerator<[Photo, Image]> {
  const load = (photo: Photo): Promise<Image | Error> => loadPhoto(photo).catch((error: Error) => error);
  for await (const [photo, image] of loadedInTurn(photos, load, photosAhead(photos))) {
    if (image instanceof FormatError) console.error(`Left out ${image.message}`);
    else if (image instanceof Error) throw image;
    else yield [photo, image];
  }
}
