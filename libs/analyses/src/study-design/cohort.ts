import type { Collection, StudyPhoto } from '@likeness/faces/matchers';
import { DataError } from '@likeness/stats/errors';
import { seededRandom, shuffled } from '@likeness/stats/random';
import { ascending, descending } from 'd3-array';
import { counted, listed } from '../wording';
import type { StudySummary } from './result';

export interface Person {
  identity: string;
  /** No two are copies. */
  photos: StudyPhoto[];
}

export interface Cohort {
  people: Person[];
  /** The photos of `people`. */
  collection: Collection;
  summary: Pick<StudySummary, 'people' | 'leftOut' | 'disputed'>;
}

/** An order that does not depend on how the photos were listed. */
export function inStableOrder(photos: readonly StudyPhoto[]): StudyPhoto[] {
  return photos.toSorted(
    (a, b) => ascending(a.identity, b.identity) || ascending(a.sha256, b.sha256) || ascending(a.name, b.name),
  );
}

/** Everyone, with one of each set of copies. */
export function peopleOf(photos: readonly StudyPhoto[]): Person[] {
  return Array.from(
    Map.groupBy(inStableOrder(photos), (photo) => photo.identity),
    ([identity, own]) => ({
      identity,
      photos: own.filter((photo, i) => photo.sha256 !== own[i - 1]?.sha256),
    }),
  );
}

/** The parameter that decides how many photos a person needs. */
interface SizeSetting {
  /** Its label in the dashboard, then its option on the command line. */
  name: string;
  value: number;
  least: number;
}

interface Terms {
  leastPeople?: number;
  keepDisputed?: boolean;
  setting?: SizeSetting;
}

/** `counts` are everyone's numbers of photos, the largest first. */
function remedyFor(counts: number[], needed: number, { leastPeople = 2, setting }: Terms): string {
  const reached = counts[leastPeople - 1] ?? 0;
  const lowered = setting ? setting.value - (needed - reached) : 0;
  if (!setting || lowered < setting.least)
    return 'Add photos. Copies, excluded photos and those whose face was not found do not count.';
  const taken = counts.filter((count) => count >= reached).length;
  return `Add photos, or lower ${setting.name} to ${lowered} or less. That takes in ${taken} of ${counted(counts.length, 'person', 'people')}.`;
}

/** The people with at least `needed` photos. A study cannot run with fewer than `leastPeople` of them. */
export function enlist(
  collection: Collection,
  needed: number,
  { leastPeople = 2, keepDisputed = false, setting }: Terms = {},
): Cohort {
  const absent = (collection.absent ?? []).toSorted().map((identity): Person => ({ identity, photos: [] }));
  const everyone = [...peopleOf(collection.photos), ...absent];
  const photos = everyone.flatMap((person) => person.photos);
  const byContent = Map.groupBy(photos, (photo) => photo.sha256);
  // One of the labels of such a photo is wrong, and its copy could meet it as a probe.
  const disputed = new Set(
    photos.filter(({ sha256 }) => !keepDisputed && byContent.get(sha256)?.length !== 1),
  );
  for (const person of everyone) person.photos = person.photos.filter((photo) => !disputed.has(photo));

  const people = everyone.filter((person) => person.photos.length >= needed);
  const leftOut = everyone
    .filter((person) => person.photos.length < needed)
    .map(({ identity, photos }) => ({ identity, photos: photos.length, needed }));
  if (people.length < leastPeople) {
    const fullest = leftOut.toSorted((a, b) => b.photos - a.photos).slice(0, 5);
    const nearest = listed(fullest.map(({ identity, photos }) => `${identity} has ${photos}`));
    throw new DataError(
      `This study needs at least ${counted(leastPeople, 'person', 'people')} with ${needed} different photos, ` +
        `and found ${people.length}${nearest && ` (${nearest})`}.`,
      remedyFor(everyone.map(({ photos }) => photos.length).sort(descending), needed, {
        leastPeople,
        setting,
      }),
    );
  }
  return {
    people,
    collection: { ...collection, photos: people.flatMap((person) => person.photos) },
    summary: {
      people: people.map(({ identity }) => identity),
      leftOut,
      disputed: Array.from(disputed, ({ identity, name }) => ({ identity, photo: name })),
    },
  };
}

export interface Draw {
  probe: StudyPhoto;
  /** The person's other photos, in random order. */
  rest: StudyPhoto[];
}

/** Holds out one of `candidates`. Each has its turn before any has a second, which steadies the mean. */
export function holdOut(person: Person, seed: number, repeat: number, candidates = person.photos): Draw {
  const probe = shuffled(candidates, seededRandom(seed, 'probes', person.identity))[
    repeat % candidates.length
  ];
  const rest = person.photos.filter((photo) => photo !== probe);
  return { probe, rest: shuffled(rest, seededRandom(seed, 'enrolled', person.identity, repeat)) };
}

export function photosWithIds({ photos }: Collection, ids: readonly string[]): StudyPhoto[] {
  const byId = new Map(photos.map((photo) => [photo.id, photo]));
  return [...new Set(ids)].map((id) => {
    const photo = byId.get(id);
    if (photo) return photo;
    throw new DataError(`The photo ${id} is not in the collection.`, 'Take it out, or pick another.');
  });
}
