export {
  completedCurve,
  countInOrder,
  mergeThresholds,
  placementsOf,
  type NonMatchCounts,
} from './boundaries';
export { Chunk, LEFT_OUT, MATCH, NON_MATCH } from './chunk';
export { Pile } from './pile';
export { Ranker, type ResamplePlan } from './ranker';
