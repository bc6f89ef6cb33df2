import { shuffled, type Random } from '@likeness/stats/random';
import { sort } from 'd3-array';

interface Candidate {
  name: string;
  identityId: string | null;
  fileId: string | null;
}

/**
 * Up to `count` pairs, about half of them matches, from photos that the experiment does not show, so that practice
 * gives no first look at any. People whom it does not show at all come first.
 */
export function choosePractice<Photo extends Candidate>(
  photos: Photo[],
  shown: Candidate[],
  count: number,
  random: Random,
): [Photo, Photo][] {
  const shownFiles = new Set(shown.map(({ fileId }) => fileId));
  const shownPeople = new Set(shown.map(({ identityId }) => identityId));
  const spare = photos.filter(({ fileId, identityId }) => identityId && !shownFiles.has(fileId));
  const byPerson = Map.groupBy(
    shuffled(
      sort(spare, ({ name }) => name),
      random,
    ),
    ({ identityId }) => identityId,
  );
  const queue = sort(byPerson, ([person]) => shownPeople.has(person)).map(([, own]) => own);
  const take = (needed: number, except?: Photo): Photo[] | undefined => {
    const at = queue.findIndex((own) => own.length >= needed && own[0].identityId !== except?.identityId);
    if (at < 0) return undefined;
    const [own] = queue.splice(at, 1);
    queue.push(own);
    return own.splice(0, needed);
  };
  const pairs: [Photo, Photo][] = [];
  while (pairs.length < count) {
    const [first, second] = (pairs.length % 2 === 0 && take(2)) || take(1) || [];
    const other = first && (second ?? take(1, first)?.[0]);
    if (!other) break;
    pairs.push([first, other]);
  }
  return shuffled(pairs, random);
}
