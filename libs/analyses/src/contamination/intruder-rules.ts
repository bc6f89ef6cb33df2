import type { Face, Matcher } from '@likeness/faces/matchers';
import { seededRandom, shuffled } from '@likeness/stats/random';
import { maxIndex, range } from 'd3-array';
import { similarityTo } from '../study-design';
import type { Role, RoleDraw } from './cast';
import type { ContaminationParameters } from './parameters';

/**
 * For each person, the other person whom the matcher finds nearest. Half of each average is compared with the
 * other halves, because whitening puts all the faces that it was trained on about equally far apart.
 */
async function lookalikes(matcher: Matcher, draws: RoleDraw[]): Promise<number[]> {
  const [enrolled, probes] = [0, 1].map((half) =>
    draws.map(({ pure }) => pure.filter((_, i) => i % 2 === half)),
  );
  const rows = await (await similarityTo(matcher, enrolled))(probes);
  return rows.map((row, person) => maxIndex(row.with(person, -Infinity)));
}

/** For each person, who intrudes. Several intruders take turns. */
async function intrudingPeople(
  roles: Role[],
  draws: RoleDraw[],
  matcher: Matcher,
  { rule, intruder, seed }: ContaminationParameters,
  repeat: number,
): Promise<number[][]> {
  const random = seededRandom(seed, 'intruders', repeat);
  const everyone = range(roles.length);
  if (rule === 'lookalike') return (await lookalikes(matcher, draws)).map((other) => [other]);
  if (rule === 'random-people')
    return everyone.map((person) => shuffled(everyone.toSpliced(person, 1), random));
  if (intruder !== undefined)
    return everyone.map(() => [roles.findIndex(({ identity }) => identity === intruder)]);
  const ring = shuffled(everyone, random);
  return everyone.map((person) => [ring[(ring.indexOf(person) + 1) % ring.length]]);
}

/** For each person, the intruding photos in the order that they enter. None is a probe. */
export async function intrudingPhotos(
  roles: Role[],
  draws: RoleDraw[],
  matcher: Matcher,
  parameters: ContaminationParameters,
  repeat: number,
): Promise<Face[]> {
  const people = await intrudingPeople(roles, draws, matcher, parameters, repeat);
  return roles.map(
    ({ handPicked }, person) =>
      handPicked ??
      range(parameters.photosPerAverage).map((turn) => {
        const others = people[person];
        const { rest } = draws[others[turn % others.length]];
        // From the end, so that photos outside the intruder's own average go first.
        return rest[rest.length - 1 - Math.floor(turn / others.length)];
      }),
  );
}

/** The pure photos, with the last `count` replaced by the first intruders. */
export function contaminate<Photo>(
  pure: readonly Photo[],
  intruders: readonly Photo[],
  count: number,
): Photo[] {
  return [...pure.slice(0, pure.length - count), ...intruders.slice(0, count)];
}
