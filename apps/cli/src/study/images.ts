import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ImageRow } from '@likeness/analyses/study-images';
import type { ReportImage } from '@likeness/figures/report';
import { encodeImage } from '@likeness/formats/images';

const PEOPLE_IN_REPORT = 4;

export async function writeImages(rows: Iterable<ImageRow>, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const { identity, images } of rows) {
    for (const [caption, image] of images) {
      const name = `${encodeURIComponent(identity)}-${caption.replaceAll(' ', '-')}.png`;
      await writeFile(join(folder, name), await encodeImage(image));
    }
  }
}

/** The first few people's images. */
export async function reportImages(rows: Iterable<ImageRow>): Promise<ReportImage[]> {
  const encoded: ReportImage[] = [];
  let people = 0;
  for (const { identity, images } of rows) {
    for (const [caption, image] of images) {
      encoded.push({
        identity,
        caption: `${identity}: ${caption}`,
        type: 'image/webp',
        bytes: await encodeImage(image, 'webp'),
      });
    }
    if (++people === PEOPLE_IN_REPORT) break;
  }
  return encoded;
}
