export { compareWithPeople, comparisonParameters, type ComparisonParameters } from './compare-with-people';
export { withUntypicalPairs, type WholeSet } from './untypical-pairs';
export type * from './result';
