import { type Collection, createMatcher, type Face, textureSpaceOf } from '@likeness/faces/matchers';
import { zeroRows } from '@likeness/stats/linear-algebra';
import type * as z from 'zod';
import { enlist, estimateOver, hitRateOver, isHit, type RunOptions, similarityTo } from '../study-design';
import { castOf, SIZE_SETTING, drawRole } from './cast';
import { contaminate, intrudingPhotos } from './intruder-rules';
import { contaminationParameters } from './parameters';
import type { ContaminatedPerson, ContaminationResult } from './result';
import { contaminationText } from './text';

function idsOf(face: Face): string[] {
  return face.map(({ id }) => id);
}

/** Jenkins and Burton's figure 10: how recognition holds up as an average takes in photos of someone else. */
export async function studyContamination(
  collection: Collection,
  input: z.input<typeof contaminationParameters> = {},
  { onProgress }: RunOptions = {},
): Promise<ContaminationResult> {
  const parameters = contaminationParameters.parse(input);
  const { photosPerAverage, repeats } = parameters;
  const cohort = enlist(collection, photosPerAverage + 1, {
    setting: { name: SIZE_SETTING, value: photosPerAverage, least: 2 },
  });
  const cast = castOf(collection, cohort, parameters);
  const { roles } = cast;
  const matcher = createMatcher(cast.collection, parameters);
  const space = textureSpaceOf(cast.collection);
  const tested = roles.flatMap(({ isBase }, person) => (isBase ? person : []));
  const [hits, distances] = [0, 1].map(() => zeroRows(cast.levels.length, tested.length));
  let examples: ContaminatedPerson['example'][] = [];

  for (let repeat = 0; repeat < repeats; repeat++) {
    const draws = roles.map((role) => drawRole(role, parameters, repeat));
    const intruders = await intrudingPhotos(roles, draws, matcher, parameters, repeat);
    const probes = tested.map((person) => [draws[person].probe]);
    if (repeat === 0)
      examples = draws.map(({ pure }, i) => ({ base: idsOf(pure), intruders: idsOf(intruders[i]) }));
    for (const [level, count] of cast.levels.entries()) {
      const gallery = draws.map(({ pure }, i) =>
        contaminate(pure, intruders[i], roles[i].isBase ? count : 0),
      );
      const similarities = await (await similarityTo(matcher, gallery))(probes);
      tested.forEach((person, i) => {
        if (isHit(similarities[i], person)) hits[level][i]++;
        if (count === 0) return;
        // The photos that both averages hold cancel out.
        const swapped = space.difference(draws[person].pure.slice(-count), gallery[person].slice(-count));
        distances[level][i] += (swapped * count) / photosPerAverage;
      });
      onProgress?.((repeat + (level + 1) / cast.levels.length) / repeats);
    }
  }

  const perRepeat = (sums: Float64Array): number[] => Array.from(sums, (sum) => sum / repeats);
  const levels = cast.levels.map((count, level) => ({
    intruders: count,
    share: count / photosPerAverage,
    ...hitRateOver(perRepeat(hits[level]), repeats * tested.length),
    distance: estimateOver(perRepeat(distances[level])),
  }));
  const broken = levels.find(({ hitRate }) => hitRate < levels[0].hitRate / 2);
  return {
    study: 'contamination',
    ...contaminationText(
      parameters,
      cohort,
      roles.filter(({ isBase }) => isBase),
      matcher,
      levels,
      broken,
    ),
    ...cohort.summary,
    matcher: matcher.name,
    chance: 1 / roles.length,
    photosPerAverage,
    levels,
    breakingPoint: broken ? { intruders: broken.intruders, share: broken.share } : null,
    byPerson: tested.map((person, i) => ({
      identity: roles[person].identity,
      hitRates: hits.map((level) => level[i] / repeats),
      example: examples[person],
    })),
  };
}
