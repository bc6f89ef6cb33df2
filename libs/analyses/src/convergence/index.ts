export type * from './result';
export { studyConvergence } from './convergence';
export { convergenceImages } from './images';
export { convergenceParameters, type ConvergenceParameters } from './parameters';
