export { analyseFusion, fusionParameters, type FusionParameters } from './analyse-fusion';
export type * from './result';
