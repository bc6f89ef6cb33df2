import type { OnProgress } from './types';

/** Progress through one part of a longer job. */
export function partOf(onProgress: OnProgress | undefined, from: number, to: number): OnProgress | undefined {
  return onProgress && ((fraction) => onProgress(from + fraction * (to - from)));
}
