import { identityError, type StandardError } from '@likeness/stats/curve-intervals';
import { areaUnder, classSizes, type Curve } from '@likeness/stats/curves';
import { DataError } from '@likeness/stats/errors';
import { MATCH, NON_MATCH, placementsOf, Ranker } from '@likeness/stats/ranking';
import type { IdentityShare } from '../roc';
import { ChunkReader } from '../scores';
import type { Entry } from './common-pairs';

export interface Profile extends Entry {
  curve: Curve;
  people: IdentityShare[] | null;
}

function differentPairs(first: Profile, second: Profile): DataError {
  return new DataError(
    `${first.algorithm.name} and ${second.algorithm.name} keep different pairs of the same photos.`,
    'Give both matrices the same mask and the same photo attributes.',
  );
}

function identityLevel(first: Profile, second: Profile): StandardError | null {
  const [ours, theirs] = [first.people ?? [], second.people ?? []];
  const counts = (people: IdentityShare[]): string =>
    JSON.stringify(people.map(({ name, matches, nonMatches }) => [name, matches, nonMatches]));
  if (counts(ours) !== counts(theirs)) throw differentPairs(first, second);
  return identityError(ours.map((person, i) => person.influence - theirs[i].influence));
}

/** DeLong's variance of a difference is the variance of the differences between each pair's two placements. */
function pairedDelong(first: Profile, second: Profile): StandardError | null {
  const { matches, nonMatches } = classSizes(first.curve);
  const difference = areaUnder(first.curve) - areaUnder(second.curve);
  const [a, b] = [first, second].map(({ source, algorithm, curve }) => {
    const reader = new ChunkReader(source, algorithm);
    const ranker = new Ranker(reader.chunk, curve.thresholds);
    return {
      reader,
      ranker,
      slots: ranker.slots.view(),
      classes: reader.chunk.classes.view(),
      ...placementsOf(curve),
    };
  });
  const squaresInChunk = (length: number): [number, number] => {
    let [ofMatches, ofNonMatches] = [0, 0];
    for (let i = 0; i < length; i++) {
      if (a.classes[i] !== b.classes[i]) throw differentPairs(first, second);
      if (a.classes[i] === NON_MATCH) {
        const gap = a.nonMatchBySlot[a.slots[i]] - b.nonMatchBySlot[b.slots[i]];
        ofNonMatches += (gap / (2 * matches) - difference) ** 2;
      } else if (a.classes[i] === MATCH) {
        const gap = a.matchByBoundary[a.slots[i] >>> 1] - b.matchByBoundary[b.slots[i] >>> 1];
        ofMatches += (gap / (2 * nonMatches) - difference) ** 2;
      }
    }
    return [ofMatches, ofNonMatches];
  };
  let variance = 0;
  try {
    a.reader.forEach(() => {
      b.reader.load(a.reader.start / a.reader.chunk.capacity);
      a.ranker.findSlots();
      b.ranker.findSlots();
      const [ofMatches, ofNonMatches] = squaresInChunk(a.reader.chunk.length);
      variance += ofMatches / (matches * (matches - 1)) + ofNonMatches / (nonMatches * (nonMatches - 1));
    });
  } finally {
    b.reader.close();
  }
  return Number.isFinite(variance) ? { value: Math.sqrt(variance), df: Infinity } : null;
}

/** The standard error of the difference in AUC. */
export function pairedError(first: Profile, second: Profile): StandardError | null {
  return first.people ? identityLevel(first, second) : pairedDelong(first, second);
}
