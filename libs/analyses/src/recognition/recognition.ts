import { loadedInTurn } from '@likeness/faces/averages';
import { type Collection, createMatcher, type Face, type Matcher } from '@likeness/faces/matchers';
import { seededRandom, shuffled } from '@likeness/stats/random';
import type * as z from 'zod';
import { enlist, holdOut, type RunOptions, similarityTo } from '../study-design';
import { recognitionParameters } from './parameters';
import type { RecognitionResult } from './result';
import { Tally } from './tally';
import { recognitionText } from './text';

const GALLERIES_AHEAD = 12;

/** For each person: which of the sizes they have, their photos, and their probe. */
interface Gallery {
  formats: number[];
  enrolled: Face[];
  probes: Face[];
}

/** Each probe's similarity to the nearest of each person's photos. */
async function nearestOfEach(matcher: Matcher, { enrolled, probes }: Gallery): Promise<Float64Array[]> {
  const gallery: Face[] = [];
  const ends = enrolled.map((photos) => gallery.push(...photos.map((photo) => [photo])));
  const score = await similarityTo(matcher, gallery);
  return (await score(probes)).map((row) => {
    const best = new Float64Array(ends.length).fill(-Infinity);
    for (let person = 0, i = 0; person < ends.length; person++) {
      for (; i < ends[person]; i++) best[person] = Math.max(best[person], row[i]);
    }
    return best;
  });
}

/** Jenkins and Burton's figure 12: the hit rate against the number of photos in each person's average. */
export async function studyRecognition(
  collection: Collection,
  input: z.input<typeof recognitionParameters> = {},
  { onProgress }: RunOptions = {},
): Promise<RecognitionResult> {
  const parameters = recognitionParameters.parse(input);
  const { photos: sizes, repeats, seed, design } = parameters;
  const largest = Math.max(...sizes);
  const cohort = enlist(collection, largest + 1, {
    setting: { name: 'the largest of “Photos per average” (--photos)', value: largest, least: 1 },
  });
  const { people } = cohort;
  const matcher = createMatcher(cohort.collection, parameters);
  const [averaged, separate] = [0, 1].map(() => sizes.map((size) => new Tally(size, people.length, repeats)));

  function* galleries(): Generator<Gallery> {
    for (let repeat = 0; repeat < repeats; repeat++) {
      const draws = people.map((person) => holdOut(person, seed, repeat));
      const probes = draws.map(({ probe }) => [probe]);
      const places = shuffled(people.keys(), seededRandom(seed, 'formats', repeat));
      for (let turn = 0; turn < sizes.length; turn++) {
        const formats = places.map((place) => (design === 'uniform' ? turn : (place + turn) % sizes.length));
        yield {
          formats,
          probes,
          enrolled: draws.map(({ rest }, person) => rest.slice(0, sizes[formats[person]])),
        };
      }
    }
  }

  // The matcher may enrol the next galleries' separate photos in another thread meanwhile.
  const scored = loadedInTurn(galleries(), (gallery) => nearestOfEach(matcher, gallery), GALLERIES_AHEAD);
  let done = 0;
  for await (const [{ formats, enrolled, probes }, toPhotos] of scored) {
    const toAverages = await (await similarityTo(matcher, enrolled))(probes);
    formats.forEach((format, person) => {
      averaged[format].add(toAverages, person);
      separate[format].add(toPhotos, person);
    });
    onProgress?.(++done / (repeats * sizes.length));
  }

  const [hitRates, separateHitRates] = [averaged, separate].map((tallies) =>
    tallies.map((tally) => tally.result()),
  );
  return {
    study: 'recognition',
    ...recognitionText(parameters, cohort, matcher, hitRates, separateHitRates),
    ...cohort.summary,
    matcher: matcher.name,
    chance: 1 / people.length,
    hitRates,
    separateHitRates,
    byPerson: people.map(({ identity }, person) => ({
      identity,
      hitRates: averaged.map((tally) => tally.hitRateOf(person)),
    })),
  };
}
