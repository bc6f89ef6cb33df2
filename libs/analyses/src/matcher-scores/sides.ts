import type { Collection, StudyPhoto } from '@likeness/faces/matchers';
import { seededRandom, shuffled } from '@likeness/stats/random';
import { inStableOrder, peopleOf, photosWithIds } from '../study-design';
import type { MatcherScoresParameters } from './parameters';

interface Sides {
  probes: StudyPhoto[];
  targets: StudyPhoto[];
  /** People with fewer possible targets than `targetsPerPerson`. */
  leftOut: string[];
}

export function hashesOf(photos: StudyPhoto[]): Set<string> {
  return new Set(photos.map(({ sha256 }) => sha256));
}

/** With nothing chosen, `probes` is `targets`. Otherwise no target, or copy of one, serves as a probe. */
export function chooseSides(collection: Collection, parameters: MatcherScoresParameters): Sides {
  const { targetsWith, targetsPerPerson, averageTargets, seed } = parameters;
  const chosen = (ids?: string[]): StudyPhoto[] =>
    inStableOrder(ids ? photosWithIds(collection, ids) : collection.photos);
  const named = hashesOf(parameters.probes && !parameters.targets ? chosen(parameters.probes) : []);
  let targets = chosen(parameters.targets).filter(
    ({ sha256, attributes }) =>
      !named.has(sha256) && (!targetsWith || attributes?.[targetsWith.name] === targetsWith.value),
  );
  if (!parameters.probes && !parameters.targets && !targetsWith && !targetsPerPerson && !averageTargets) {
    return { probes: targets, targets, leftOut: [] };
  }

  const leftOut = new Set<string>();
  if (targetsPerPerson) {
    targets = peopleOf(targets).flatMap(({ identity, photos }) => {
      if (photos.length >= targetsPerPerson)
        return inStableOrder(
          shuffled(photos, seededRandom(seed, 'targets', identity)).slice(0, targetsPerPerson),
        );
      leftOut.add(identity);
      return [];
    });
  }
  const enrolled = hashesOf(targets);
  const probes = chosen(parameters.probes).filter(
    ({ sha256, identity }) => !enrolled.has(sha256) && !leftOut.has(identity),
  );
  return { probes, targets, leftOut: [...leftOut] };
}
