import { seededRandom } from '@likeness/stats/random';
import { range } from 'd3-array';
import { randomNormal } from 'd3-random';

/** Rows for `ratingsOf`: everyone rates every pair from 1 to 5, with a d′ of 1.5, or 2.5 on easy pairs. */
export function study({
  people = 8,
  pairs = 80,
  algorithms = {},
  prefix = 'p',
  seed = 1,
  extra = {},
}): any[] {
  const [ofPairs, ofPeople] = ['pairs', prefix].map((stream) =>
    randomNormal.source(seededRandom(seed, stream))(),
  );
  return range(pairs).flatMap((pair) => {
    const sign = pair % 2 ? 0.5 : -0.5;
    const easy = pair % 4 < 2;
    const scores = Object.fromEntries(
      Object.entries<number>(algorithms).map(([name, d]) => [name, sign * d + ofPairs()]),
    );
    return range(people).map((person) => ({
      participant: `${prefix}${person}`,
      pair,
      same: sign > 0,
      rating: Math.max(1, Math.min(5, Math.round(3.5 + sign * (easy ? 2.5 : 1.5) + ofPeople()))),
      scores,
      ofPair: { difficulty: easy ? 'easy' : 'difficult' },
      ofParticipant: { sex: person % 2 ? 'female' : 'male' },
      ...extra,
    }));
  });
}
