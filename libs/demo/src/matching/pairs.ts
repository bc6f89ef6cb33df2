import { seededRandom, shuffled } from '@likeness/stats/random';
import { cross, range } from 'd3-array';
import { randomNormal } from 'd3-random';

export type Difficulty = 'easy' | 'difficult';

export interface SimulatedPair {
  name: string;
  probe: string;
  target: string;
  probeIdentity: string;
  targetIdentity: string;
  same: boolean;
  faceSex: 'male' | 'female';
  difficulty: Difficulty;
  /** How alike the two photos look to any judge, beyond the truth. Standard normal. */
  look: number;
}

const PAIRS_PER_CELL = 30;
const IDENTITIES_PER_SEX = 60;

export function numbered(prefix: string, number: number, digits: number): string {
  return prefix + String(number).padStart(digits, '0');
}

/** O'Toole's 240 pairs: sex by difficulty by truth, with each identity in several pairs. */
export function simulatePairs(seed: number): SimulatedPair[] {
  const random = seededRandom(seed, 'pairs');
  const normal = randomNormal.source(random)();
  const cells = cross(['male', 'female'] as const, ['easy', 'difficult'] as const);
  return cross(cells, [true, false])
    .flatMap(([[faceSex, difficulty], same]) => {
      const first = faceSex === 'male' ? 1 : IDENTITIES_PER_SEX + 1;
      const people = shuffled(range(first, first + IDENTITIES_PER_SEX), random).map((n) =>
        numbered('face', n, 3),
      );
      return range(PAIRS_PER_CELL).map((place) => ({
        probeIdentity: people[place],
        targetIdentity: people[same ? place : place + PAIRS_PER_CELL],
        same,
        faceSex,
        difficulty,
        look: normal(),
      }));
    })
    .map((pair, index) => ({
      ...pair,
      name: numbered('pair', index + 1, 3),
      probe: numbered(`${pair.probeIdentity}-probe`, index + 1, 3),
      target: numbered(`${pair.targetIdentity}-target`, index + 1, 3),
    }));
}

/** What one judge sees in a pair: its sensitivity, the look that all judges share, and noise of its own. */
export function evidence(pair: SimulatedPair, dPrime: number, noise: number): number {
  return (pair.same ? dPrime : -dPrime) / 2 + 0.6 * pair.look + 0.8 * noise;
}
