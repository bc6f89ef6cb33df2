export { MOST_PER_CELL, pairSelectionParameters, type PairSelectionParameters } from './parameters';
export { selectPairs } from './select-pairs';
export type * from './types';
