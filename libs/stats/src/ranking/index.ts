export { curveFromSlots, mergeBoundaries, placementsOf, type Placements } from './boundaries';
export { Chunk, LEFT_OUT, MATCH, NON_MATCH } from './chunk';
export { Ranker, type ResamplePlan } from './ranker';
export { sortScores } from './sort-scores';
