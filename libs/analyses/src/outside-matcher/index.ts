export type * from './result';
export { studyOutsideMatcher } from './outcome';
export {
  outsideMatcherParameters,
  type OutsidePlan,
  pairList,
  type PlannedImage,
  planOutsideMatcher,
} from './plan';
