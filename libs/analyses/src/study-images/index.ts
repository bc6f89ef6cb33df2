import type { Collection } from '@likeness/faces/matchers';
import type { Image } from '@likeness/formats/data';
import { type ContaminationResult, PAPER_SHARE, previewContamination } from '../contamination';
import { convergenceImages, type ConvergenceParameters } from '../convergence';

/** One person's images, by caption. */
export interface ImageRow {
  identity: string;
  images: [caption: string, image: Image][];
}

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
  const { intruders } = levels.find(({ share }) => share >= PAPER_SHARE) ?? levels[levels.length - 1];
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
