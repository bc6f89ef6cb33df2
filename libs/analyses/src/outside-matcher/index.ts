export type * from './result';
export { type OutsideOutcome, studyOutsideMatcher } from './outcome';
export {
  outsideMatcherParameters,
  type OutsidePlan,
  pairList,
  pairsToScore,
  type PlannedImage,
  type PlannedPair,
  planOutsideMatcher,
} from './plan';
