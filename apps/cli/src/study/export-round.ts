import { existsSync } from 'node:fs';
import { mkdir, writeFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type OutsidePlan, pairList, type PlannedImage } from '@likeness/analyses/outside-matcher';
import { photosWithIds } from '@likeness/analyses/study-design';
import { type Collection, drawFace } from '@likeness/faces/matchers';
import { toCsv, csvLine } from '@likeness/formats/csv';
import { FormatError } from '@likeness/formats/errors';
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
  const path = join(folder, listName);
  const { columns, rows } = pairList(plan, images);
  if (existsSync(path) && !(await readFile(path, 'utf8')).startsWith(csvLine(columns))) {
    throw new FormatError(
      { file: path },
      'it has been added to, and may hold your scores.',
      'Move it, or give --out another folder.',
    );
  }
  await mkdir(folder, { recursive: true });
  const files = new Map(collection.files.map((file) => [file.name, file]));
  for (const { name, photoIds } of images) {
    const photo = photoIds.length === 1 && files.get(photoIds[0]);
    const image = photo
      ? await loadPhoto(photo)
      : drawFace(collection, photosWithIds(collection, photoIds)).image;
    await writeFile(join(folder, `${name}.png`), await encodeImage(image));
  }
  await writeFile(path, toCsv(columns, rows));
  return path;
}
