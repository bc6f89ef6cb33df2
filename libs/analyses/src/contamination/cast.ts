import type { Collection, StudyPhoto } from '@likeness/faces/matchers';
import { DataError } from '@likeness/stats/errors';
import { range } from 'd3-array';
import {
  ascendingDistinct,
  type Cohort,
  type Draw,
  holdOut,
  type Person,
  photosWithIds,
} from '../study-design';
import { counted } from '../wording';
import type { ContaminationParameters } from './parameters';

export const SIZE_SETTING = '“Photos per average” (--photos-per-average)';

/** An enrolled person's part in a test. */
export interface Role extends Person {
  isBase: boolean;
  /** The photos that the pure average may use. */
  enrollable: Set<StudyPhoto>;
  probeCandidates: StudyPhoto[];
  handPicked?: StudyPhoto[];
}

interface Cast {
  roles: Role[];
  /** The cohort's photos and those picked by hand. */
  collection: Collection;
  levels: number[];
}

function requireEnrolled(identity: string, { people, summary }: Cohort): void {
  if (people.some((person) => person.identity === identity)) return;
  const short = summary.leftOut.find((person) => person.identity === identity);
  throw short
    ? new DataError(
        `${identity} has ${counted(short.photos, 'different photo')}, and the test needs ${short.needed}.`,
        `Add photos, or lower ${SIZE_SETTING}.`,
      )
    : new DataError(`There are no photos of ${identity}.`, 'Check the name.');
}

function levelsOf({ levels, photosPerAverage }: ContaminationParameters, roles: Role[]): number[] {
  const most = Math.min(photosPerAverage, ...roles.map(({ handPicked }) => handPicked?.length ?? Infinity));
  if (levels?.some((level) => level > most)) {
    throw new DataError(
      `The highest level needs ${Math.max(...levels)} intruding photos, and only ${most} were picked.`,
      'Pick more intruders, or drop the higher levels.',
    );
  }
  const tenths = range(11).map((tenth) => Math.min(most, Math.round((tenth * photosPerAverage) / 10)));
  return ascendingDistinct([0, ...(levels ?? tenths)]);
}

/** Checks what the curator chose against the collection. */
export function castOf(collection: Collection, cohort: Cohort, parameters: ContaminationParameters): Cast {
  const { base, intruder, photosPerAverage } = parameters;
  for (const { identity } of base ?? []) requireEnrolled(identity, cohort);
  if (intruder !== undefined) requireEnrolled(intruder, cohort);
  const picked = photosWithIds(collection, base?.flatMap(({ intruderPhotos = [] }) => intruderPhotos) ?? []);
  const intruding = new Set(picked.map(({ sha256 }) => sha256));

  const roles = cohort.people.map((person): Role => {
    const { identity, photos } = person;
    const choice = base?.find((entry) => entry.identity === identity);
    const chosen =
      choice?.photos && new Set(photosWithIds(collection, choice.photos).map(({ sha256 }) => sha256));
    const enrollable = new Set(photos.filter(({ sha256 }) => chosen?.has(sha256) ?? true));
    const handPicked = choice?.intruderPhotos && photosWithIds(collection, choice.intruderPhotos);
    const free = photos.filter(({ sha256 }) => !intruding.has(sha256));
    const spare = free.filter((photo) => !enrollable.has(photo));
    const probeCandidates = spare.length > 0 ? spare : free;
    const isBase = base ? choice !== undefined : identity !== intruder;

    if (enrollable.size < photosPerAverage + (spare.length > 0 ? 0 : 1)) {
      throw new DataError(
        `${counted(enrollable.size, 'base photo')} of ${identity} cannot make an average of ${photosPerAverage} and leave a probe.`,
        `Pick more of their own photos, or lower ${SIZE_SETTING}.`,
      );
    }
    if (isBase && free.length === 0) {
      throw new DataError(
        `Every photo of ${identity} intrudes on someone, which leaves no probe.`,
        'Pick fewer of them.',
      );
    }
    if (isBase && (handPicked?.some((photo) => photo.identity === identity) ?? identity === intruder)) {
      throw new DataError(
        `${identity} cannot intrude on their own average.`,
        'Pick someone else as the intruder.',
      );
    }
    return {
      ...person,
      isBase,
      enrollable,
      handPicked,
      probeCandidates: free.length > 0 ? probeCandidates : photos,
    };
  });
  return {
    roles,
    collection: { ...collection, photos: [...new Set([...cohort.collection.photos, ...picked])] },
    levels: levelsOf(parameters, roles),
  };
}

export interface RoleDraw extends Draw {
  pure: StudyPhoto[];
}

export function drawRole(
  role: Role,
  { seed, photosPerAverage }: ContaminationParameters,
  repeat: number,
): RoleDraw {
  const draw = holdOut(role, seed, repeat, role.probeCandidates);
  return {
    ...draw,
    pure: draw.rest.filter((photo) => role.enrollable.has(photo)).slice(0, photosPerAverage),
  };
}
