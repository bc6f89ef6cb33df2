import type { AlgorithmScores } from '@likeness/formats/data';

type Directed = Pick<AlgorithmScores, 'direction'>;

export function signOf({ direction }: Directed): number {
  return direction === 'distance' ? -1 : 1;
}

/** From a similarity to the algorithm's own scale, or back. Adding zero turns −0 into 0. */
export function onOwnScale(score: number, algorithm: Directed): number {
  return signOf(algorithm) * score + 0;
}
