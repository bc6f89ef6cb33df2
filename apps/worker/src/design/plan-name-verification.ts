import { DataError } from '@likeness/stats/errors';
import { seededRandom, shuffled } from '@likeness/stats/random';
import { MAX_NAMES, type DesignSettings, type StoredDesign } from '@likeness/store/design';
import type { NewPair } from '@likeness/store/pairs';
import { byCommonestScheme, usablePhotos, type UsablePhoto } from '@likeness/store/photos';
import { sort } from 'd3-array';
import type { JobContext } from '../job';
import { choosePractice } from './choose-practice';
import { counterbalance } from './counterbalance';
import { headPicture } from './head-picture';
import type { Plan, PlannedTrial } from './plan';

function sexOf([{ attributes }]: UsablePhoto[]): string {
  const value = Object.entries(attributes).find(([name]) => /^(sex|gender)$/i.test(name))?.[1];
  return value?.toLowerCase() ?? '';
}

/** Each person's photos in a seeded order, with people of one sex side by side. */
function castOf(photos: UsablePhoto[], { people, photosPerAverage, seed }: DesignSettings): UsablePhoto[][] {
  const needed = Math.max(...photosPerAverage) + 1;
  const distinct = [...new Map(photos.map((photo) => [photo.fileId, photo])).values()];
  const byPerson = Map.groupBy(
    shuffled(distinct, seededRandom(seed, 'photos')),
    ({ identityId }) => identityId,
  );
  const short = people.filter((id) => (byPerson.get(id)?.length ?? 0) < needed);
  if (short.length > 0) {
    const names = short.flatMap((id) => byPerson.get(id)?.[0].identity ?? []).slice(0, 5);
    throw new DataError(
      `Each person needs ${needed} photos with landmarks, and ${short.length} of those chosen have fewer${names.length ? ` (${names.join(', ')})` : ''}.`,
      'Leave them out of the design, or use smaller averages.',
    );
  }
  const cast = [...byPerson].filter(
    ([id, own]) => own.length >= needed && (people.length === 0 || people.includes(id as string)),
  );
  const fewest = 2 * (photosPerAverage.length + 1);
  if (cast.length < fewest || cast.length > MAX_NAMES) {
    throw new DataError(
      `This design needs from ${fewest} to ${MAX_NAMES} people who have ${needed} photos with landmarks, and there are ${cast.length}.`,
      'Change the people or the size of the averages in the design, or import more photos.',
    );
  }
  return sort(
    cast.map(([, own]) => own),
    sexOf,
  );
}

export async function planNameVerification(
  { settings }: StoredDesign,
  { store, projectId }: JobContext,
): Promise<Plan> {
  const named = (await usablePhotos(store.db, projectId)).filter(({ identityId }) => identityId);
  const photos = byCommonestScheme(named).kept;
  const cast = castOf(photos, settings);
  // The photo that is shown alone enters none of the averages.
  const formats = cast.map(([alone, ...rest]) => [
    [alone],
    ...settings.photosPerAverage.map((size) => rest.slice(0, size)),
  ]);
  const pictures = formats.map((own) => own.map((some) => headPicture(store, some)));

  const lists = counterbalance(cast.map(sexOf), formats[0].length);
  const trials: (PlannedTrial & { pair: NewPair })[] = lists.flatMap((cells, list) =>
    cells.map(({ face, cue, format }) => {
      const [[named], [seen], { length }] = [cast[cue], cast[face], formats[face][format]];
      const pair = {
        name: `${named.identity}, then ${format === 0 ? 'a photo' : `an average of ${length}`} of ${seen.identity}`,
        probeIdentity: named.identity,
        targetIdentity: seen.identity,
        same: cue === face,
        attributes: { image_type: format === 0 ? 'photo' : 'average', photos: String(length) },
      };
      return {
        list,
        position: face,
        pair,
        cueId: named.identityId as string,
        cuePosition: cue,
        target: pictures[face][format],
      };
    }),
  );
  const practice = choosePractice(
    photos,
    formats.flat(2),
    settings.practiceTrials,
    seededRandom(settings.seed, 'practice'),
  ).flatMap(([named, seen], index) => {
    const trial = {
      position: -1 - index,
      cueId: named.identityId as string,
      target: headPicture(store, [seen]),
    };
    return lists.map((_, list) => ({ ...trial, list }));
  });
  return {
    positions: cast.length,
    lists: lists.length,
    trials: [...trials, ...practice],
    newPairs: trials.map(({ pair }) => pair),
  };
}
