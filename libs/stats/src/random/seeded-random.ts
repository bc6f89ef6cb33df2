import { createHash } from 'node:crypto';

/** Uniform on [0, 1). It fits `source` in d3-random. */
export type Random = () => number;

/**
 * A generator fixed by the seed and the names of its stream, such as a person and a repeat.
 * It is sfc32, written out so that a published seed gives the same draws in every release.
 */
export function seededRandom(seed: number, ...stream: (string | number)[]): Random {
  const digest = createHash('sha256')
    .update(JSON.stringify([seed, ...stream]))
    .digest();
  const state = Int32Array.from([0, 4, 8, 12], (offset) => digest.readInt32LE(offset));
  return () => {
    const next = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + next;
    return (next >>> 0) / 2 ** 32;
  };
}
