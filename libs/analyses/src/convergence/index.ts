export type * from './result';
export { studyConvergence } from './convergence';
export { convergenceImages, type ConvergenceImages } from './images';
export { convergenceParameters, type ConvergenceParameters } from './parameters';
