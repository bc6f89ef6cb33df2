import { type Collection, createMatcher } from '@likeness/faces/matchers';
import { seededRandom, shuffled } from '@likeness/stats/random';
import { maxIndex, median } from 'd3-array';
import type * as z from 'zod';
import { cohortSentence, enlist, type RunOptions, similarityTo } from '../study-design';
import { counted } from '../wording';
import { misfitScale } from './misfit';
import { intrudersParameters } from './parameters';
import type { IntrudersResult, PhotoFit } from './result';

/** With fewer, one intruder would be half of what each other photo is compared with. */
const LEAST_PHOTOS = 4;
const MOST_COMPARED = 40;

function worstFirst(a: PhotoFit, b: PhotoFit): number {
  return b.misfit - a.misfit;
}

/** Ranks each person's photos by how badly they fit the rest. */
export async function studyIntruders(
  collection: Collection,
  input: z.input<typeof intrudersParameters> = {},
  { onProgress }: RunOptions = {},
): Promise<IntrudersResult> {
  const parameters = intrudersParameters.parse(input);
  const { threshold, seed } = parameters;
  const cohort = enlist(collection, LEAST_PHOTOS, { keepDisputed: true });
  const { people } = cohort;
  const matcher = createMatcher(cohort.collection, parameters);
  const samples = people.map(({ identity, photos }) =>
    shuffled(photos, seededRandom(seed, 'compared', identity)).slice(0, MOST_COMPARED),
  );
  const score = await similarityTo(
    matcher,
    samples.flat().map((photo) => [photo]),
  );

  // By person and photo: the photo's median similarity to each person's photos, its own copies aside.
  const likeness: number[][][] = [];
  for (const { photos } of people) {
    const rows = await score(photos.map((photo) => [photo]));
    likeness.push(
      rows.map((row, i) => {
        let column = 0;
        return samples.map((sample) => {
          const scores = row.subarray(column, (column += sample.length));
          return median(scores.filter((_, j) => sample[j].sha256 !== photos[i].sha256)) ?? 0;
        });
      }),
    );
    onProgress?.(likeness.length / people.length);
  }

  const scales = people.map((_, person) => {
    const toPerson = likeness.map((rows) => rows.map((row) => row[person]));
    return misfitScale(toPerson[person], toPerson.toSpliced(person, 1).flat());
  });
  const byPerson = people.map(({ identity, photos }, person) => ({
    identity,
    photos: photos
      .map(({ id, name }, i): PhotoFit => {
        const similarities = likeness[person][i];
        const misfit = scales[person](similarities[person]);
        const nearest = maxIndex(similarities);
        const fitsAnother =
          nearest !== person && scales[nearest](similarities[nearest]) <= Math.min(threshold, misfit);
        const resembles = fitsAnother ? people[nearest].identity : null;
        return { identity, photo: name, photoId: id, misfit, flagged: misfit > threshold, resembles };
      })
      .sort(worstFirst),
  }));
  const suspects = byPerson.flatMap(({ photos }) => photos.filter(({ flagged }) => flagged)).sort(worstFirst);
  const photos = counted(cohort.collection.photos.length, 'photo');
  return {
    study: 'intruders',
    headline:
      suspects.length > 0
        ? `${suspects.length} of ${photos} may show someone else.`
        : `All ${photos} fit their person.`,
    methods: [
      cohortSentence(cohort.summary, LEAST_PHOTOS),
      matcher.description,
      `Each photo's median score against up to ${MOST_COMPARED} other photos of its person (seed ${seed}) was placed ` +
        "on a scale from that person's typical photo (0) to other people's (1, or five robust standard deviations " +
        `away if that was further), and photos above ${threshold} were flagged.`,
    ].join(' '),
    ...cohort.summary,
    matcher: matcher.name,
    threshold,
    suspects,
    byPerson,
  };
}
