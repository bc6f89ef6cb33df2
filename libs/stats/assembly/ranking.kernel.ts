// The loops that touch every score. The caller lays out memory, with padding, so a vector may run past an array.
export { markFailures, orientFloat32, orientFloat64 } from './orient';
export { gatherClass, widenRange } from './gather';
export { radixSort, sortNarrowDigit, sortWideDigit } from './radix-sort';
export { writeKeys } from './keys';
export { clearCells, drainCells, sift } from './sieve';
export { countSlots, findSlots, indexBoundaries } from './slots';
export { addPlacements, addResampled, pickToWeigh } from './identities';
