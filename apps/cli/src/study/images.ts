import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type ContaminationResult, previewContamination } from '@likeness/analyses/contamination';
import { convergenceImages, type ConvergenceParameters } from '@likeness/analyses/convergence';
import type { Collection } from '@likeness/faces/matchers';
import type { ReportImage } from '@likeness/figures/report';
import type { Image } from '@likeness/formats/data';
import { encodeImage } from '@likeness/formats/images';

/** One person's images, by caption. */
export interface ImageRow {
  identity: string;
  images: [caption: string, image: Image][];
}

/** The paper's figure 10 replaces a fifth of the photos. */
const SHOWN_SHARE = 0.2;
const PEOPLE_IN_REPORT = 4;

export function* convergenceRows(
  collection: Collection,
  parameters: ConvergenceParameters,
  people: string[],
): Iterable<ImageRow> {
  for (const identity of people) {
    const { reference, levels } = convergenceImages(collection, parameters, identity);
    const images = levels.flatMap(({ photos, average, difference }): ImageRow['images'] => [
      [`average of ${photos}`, average],
      [`difference at ${photos}`, difference],
    ]);
    yield { identity, images: [...images, ['reference', reference]] };
  }
}

export function* contaminationRows(collection: Collection, result: ContaminationResult): Iterable<ImageRow> {
  const { levels, byPerson } = result;
  const { intruders } = levels.find(({ share }) => share >= SHOWN_SHARE) ?? levels[levels.length - 1];
  for (const { identity, example } of byPerson) {
    const { pure, contaminated, difference } = previewContamination(collection, example, intruders);
    yield {
      identity,
      images: [
        ['pure', pure],
        [`${intruders} intruders`, contaminated],
        ['difference', difference],
      ],
    };
  }
}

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
        caption: `${identity}: ${caption}`,
        type: 'image/webp',
        bytes: await encodeImage(image, 'webp'),
      });
    }
    if (++people === PEOPLE_IN_REPORT) break;
  }
  return encoded;
}
