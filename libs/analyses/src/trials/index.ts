export { attributesOf, findAttribute, requireAttribute, type Attribute } from './attributes';
export { chooseCondition, splitByCondition } from './conditions';
export { allTrials, answered, byName, splitBy, splitByParticipant, type TrialGroup } from './groups';
export { alikeness, meanRatings, saidSame, similarities } from './judgements';
export type * from './ratings';
export { describeScale } from './wording';
export { joinTrials, type JoinedTrials } from './join-trials';
export type { TrialProblem } from './problems';
export { filterTrials, keepTrials, type TrialFilter } from './filter-trials';
