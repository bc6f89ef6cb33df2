export type * from './result';
export {
  type Cohort,
  type Draw,
  enlist,
  holdOut,
  inStableOrder,
  peopleOf,
  photosWithIds,
  type Person,
} from './cohort';
export { estimateOver, hitRateOver } from './estimates';
export { ascendingDistinct, matcherFields, photoCount, repeats, type RunOptions, seed } from './parameters';
export { isHit, similarityTo, studyRoc } from './scoring';
export { cohortSentence, repeatsSentence } from './wording';
export { differenceBetween, FULL_SCALE_DIFFERENCE } from './difference-image';
