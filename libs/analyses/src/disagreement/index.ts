export { disagreementParameters, findDisagreements, type DisagreementParameters } from './find-disagreements';
export type * from './result';
