export { attributeLevel, attributesOf, findAttribute, requireAttribute, type Attribute } from './attributes';
export { chooseCondition, splitByCondition } from './conditions';
export { allTrials, answered, byName, labelOf, splitBy, splitByParticipant, type TrialGroup } from './groups';
export { alikeness, meanRatings, saidSame, similarities } from './judgements';
export type * from './ratings';
export { counted, describeP, describeScale, fixed, listed } from './wording';
