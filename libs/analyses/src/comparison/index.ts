export { compareWithPeople, comparisonParameters, type ComparisonParameters } from './compare-with-people';
export type * from './result';
