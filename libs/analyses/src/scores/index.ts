export { attributeColumns, labelAt, listAttributes, sidesOf, valueKey } from './attributes';
export { ChunkReader, forEachRun } from './chunk-reader';
export { groupsOf } from './filter';
export { UNKNOWN_PERSON } from './list-identities';
export { lookUpScores, type FoundScores } from './look-up';
export { pairSource, type PairSource } from './pair-source';
export { partOf } from './progress';
export { onOwnScale, signOf } from './scale';
export type * from './types';
