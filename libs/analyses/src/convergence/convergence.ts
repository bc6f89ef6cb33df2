import { type Collection, TextureSpace } from '@likeness/faces/matchers';
import { mean, pairs, range } from 'd3-array';
import type * as z from 'zod';
import {
  cohortSentence,
  enlist,
  estimateOver,
  type Person,
  repeatsSentence,
  type RunOptions,
} from '../study-design';
import { counted, listed } from '../wording';
import { convergenceParameters, type ConvergenceParameters } from './parameters';
import type { ConvergenceResult } from './result';
import { disjointSubsets, drawReference } from './subsets';

function rootMeanSquare(values: number[]): number {
  return Math.sqrt(mean(values, (value) => value ** 2) ?? 0);
}

function errorsOf(
  collection: Collection,
  person: Person,
  parameters: ConvergenceParameters,
): { error: number; noise: number; independent: number }[] {
  const { referencePhotos: total, repeats, photos: sizes } = parameters;
  const space = new TextureSpace({ ...collection, photos: person.photos });
  const references = range(repeats).map((repeat) => drawReference(person, parameters, repeat));
  const errorAt = (size: number): number =>
    rootMeanSquare(
      references.flatMap((reference) =>
        disjointSubsets(reference, size).map((subset) => space.difference(subset, reference)),
      ),
    );
  const photoDeviation = errorAt(1) * Math.sqrt(total / (total - 1));
  return sizes.map((size) => ({
    error: errorAt(size),
    noise: photoDeviation * Math.sqrt(1 / size - 1 / total),
    independent: rootMeanSquare(
      references.flatMap((reference) =>
        pairs(disjointSubsets(reference, size), (a, b) => space.difference(a, b)),
      ),
    ),
  }));
}

/** Jenkins and Burton's figure 9: how fast an average settles as photos are added. */
export function studyConvergence(
  collection: Collection,
  input: z.input<typeof convergenceParameters> = {},
  { onProgress }: RunOptions = {},
): ConvergenceResult {
  const parameters = convergenceParameters.parse(input);
  const { referencePhotos, photos: sizes, repeats, seed } = parameters;
  const { people, summary } = enlist(collection, referencePhotos, {
    leastPeople: 1,
    setting: { name: '“Photos in the reference” (--reference-photos)', value: referencePhotos, least: 4 },
  });
  const errors = people.map((person, index) => {
    const own = errorsOf(collection, person, parameters);
    onProgress?.((index + 1) / people.length);
    return own;
  });
  const levels = sizes.map((photos, level) => ({
    photos,
    error: estimateOver(errors.map((own) => own[level].error)),
    noise: estimateOver(errors.map((own) => own[level].noise)).mean,
    independent: estimateOver(errors.map((own) => own[level].independent)),
  }));
  const ends = [...new Set([levels[0], levels[levels.length - 1]])];
  return {
    study: 'convergence',
    headline:
      `An average differed from the reference of ${referencePhotos} photos by ` +
      `${listed(ends.map(({ error, photos }) => `${error.mean.toFixed(1)} grey levels with ${counted(photos, 'photo')}`))}.`,
    methods: [
      cohortSentence(summary, referencePhotos),
      `In each repeat ${referencePhotos} random photos of each person made a reference average, and were split into ` +
        `disjoint subsets of ${listed(sizes)} (Jenkins and Burton, 2011).`,
      'Error was the root mean square difference in grey levels (0 to 255) between shape-free textures ' +
        `${collection.template.width} pixels wide.`,
      `Subsets lie inside the reference, so independent noise would also converge, as √(1/n − 1/${referencePhotos}); ` +
        'we therefore compared subsets that share no photo with each other too.',
      repeatsSentence(repeats, seed),
    ].join(' '),
    ...summary,
    referencePhotos,
    levels,
    byPerson: people.map(({ identity }, index) => ({
      identity,
      errors: errors[index].map(({ error }) => error),
    })),
  };
}
