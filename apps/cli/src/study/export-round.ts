import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type OutsidePlan, pairList, type PlannedImage } from '@likeness/analyses/outside-matcher';
import { photosWithIds } from '@likeness/analyses/study-design';
import { type Collection, drawFace } from '@likeness/faces/matchers';
import { toCsv } from '@likeness/formats/csv';
import { encodeImage } from '@likeness/formats/images';
import type { LandmarkedPhoto } from '../input/find-landmarked-photos';
import { loadPhoto } from '../input/load-photo';

/** Writes each image as NAME.png, and the pairs that the probes among them are in. Returns that list's path. */
export async function exportRound(
  collection: Collection & { files: LandmarkedPhoto[] },
  plan: OutsidePlan,
  images: PlannedImage[],
  folder: string,
  listName: string,
): Promise<string> {
  await mkdir(folder, { recursive: true });
  const files = new Map(collection.files.map((file) => [file.name, file]));
  for (const { name, photoIds } of images) {
    const photo = photoIds.length === 1 && files.get(photoIds[0]);
    const image = photo
      ? await loadPhoto(photo)
      : drawFace(collection, photosWithIds(collection, photoIds)).image;
    await writeFile(join(folder, `${name}.png`), await encodeImage(image));
  }
  const path = join(folder, listName);
  const { columns, rows } = pairList(plan, images);
  await writeFile(path, toCsv(columns, rows));
  return path;
}
