import type { Pairs } from '@likeness/formats/data';
import { ascending, sort } from 'd3-array';
import type { Cell } from './cells';
import { nameAt, photosKey } from './pair-names';
import type { Candidate } from './shortlist';

/** Those whose place in the draw is certain, in order. Names settle equal lots. */
function queueOf(pairs: Pairs, { drawn }: Cell): Candidate[] {
  const name = ({ index }: Candidate): string => JSON.stringify(nameAt(pairs, index));
  return drawn
    .ascending()
    .filter(({ key }) => key < drawn.limit)
    .sort((a, b) => a.key - b.key || ascending(name(a), name(b)) || a.score - b.score);
}

/**
 * Each cell's pairs. Cells take turns, the scarcest first, so that a cap on people falls on them evenly, and no
 * two photos are paired twice. Null if a cell ran through its shortlist while it had further pairs.
 */
export function draw(
  pairs: Pairs,
  cells: Cell[],
  perCell: number,
  maxPerPerson?: number,
): Candidate[][] | null {
  const appearances = new Map<string | null, number>();
  const taken = new Set<string>();
  const take = ({ index }: Candidate): boolean => {
    const { probeIdentity, targetIdentity } = nameAt(pairs, index);
    const people = maxPerPerson ? [...new Set([probeIdentity, targetIdentity])] : [];
    if (people.some((person) => appearances.get(person) === maxPerPerson)) return false;
    const photos = photosKey(pairs, index);
    if (taken.has(photos)) return false;
    taken.add(photos);
    for (const person of people) appearances.set(person, (appearances.get(person) ?? 0) + 1);
    return true;
  };
  const turns = cells.map((cell) => ({
    cell,
    queue: queueOf(pairs, cell),
    next: 0,
    chosen: [] as Candidate[],
  }));
  const scarcestFirst = sort(turns, ({ cell }) => cell.available);
  for (let round = 0; round < perCell; round++) {
    for (const turn of scarcestFirst) {
      while (turn.next < turn.queue.length && !take(turn.queue[turn.next])) turn.next++;
      if (turn.next < turn.queue.length) turn.chosen.push(turn.queue[turn.next++]);
      else if (turn.cell.drawn.limit < Infinity) return null;
    }
  }
  return turns.map(({ chosen }) => chosen);
}

/** The distances from the mean of a cell's furthest pairs, descending, with each two photos counted once. */
export function distinctDistances(pairs: Pairs, { furthest }: Cell): number[] {
  const distances = new Map<string, number>();
  for (const { index, key } of furthest.ascending()) distances.getOrInsert(photosKey(pairs, index), -key);
  return [...distances.values()];
}
