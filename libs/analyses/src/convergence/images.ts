import { type Collection, drawFace } from '@likeness/faces/matchers';
import type { Image } from '@likeness/formats/data';
import type * as z from 'zod';
import { differenceBetween, enlist } from '../study-design';
import { convergenceParameters } from './parameters';
import { disjointSubsets, drawReference } from './subsets';

interface ConvergenceImages {
  reference: Image;
  /** The first subset of each size, and where it differs from the reference. */
  levels: { photos: number; average: Image; difference: Image }[];
}

/** One person's averages from the study's first repeat. */
export function convergenceImages(
  collection: Collection,
  input: z.input<typeof convergenceParameters>,
  identity: string,
): ConvergenceImages {
  const parameters = convergenceParameters.parse(input);
  const { people } = enlist(collection, parameters.referencePhotos, { leastPeople: 1 });
  const person = people.find((candidate) => candidate.identity === identity);
  if (!person) throw new Error(`${identity} did not take part in the study`);
  const photos = drawReference(person, parameters, 0);
  const reference = drawFace(collection, photos);
  return {
    reference: reference.image,
    levels: parameters.photos.map((size) => {
      const subset = drawFace(collection, disjointSubsets(photos, size)[0]);
      return { photos: size, average: subset.image, difference: differenceBetween(subset, reference) };
    }),
  };
}
