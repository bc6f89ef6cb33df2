export { analyseRoc, DEFAULT_FARS } from './analyse-roc';
export { checkDirection, requireDirection } from './direction';
export { countFailures, exactCurve, OneClassError, withoutFailures } from './exact-curve';
export { histogramOf } from './histogram';
export { identityPass, type IdentityShare } from './identity-pass';
export { withTeam } from './team';
export type * from './types';
