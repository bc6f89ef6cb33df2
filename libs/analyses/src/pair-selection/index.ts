export { MOST_PER_CELL, pairSelectionParameters } from './parameters';
export { selectPairs } from './select-pairs';
export type * from './types';
