export { findPairSet, pairSetHash } from './find-pair-set';
export { savePendingPairSet, type NewPair } from './save-pair-set';
export type { PairSelection, SelectionParameters } from './selection';
