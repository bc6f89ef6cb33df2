export { analyseExperiment, experimentParameters, type ExperimentParameters } from './analyse-experiment';
export { anovaOf } from './anova-of';
export {
  exclusionParameters,
  findExclusions,
  withoutParticipants,
  type ExclusionParameters,
} from './exclusions';
export { isCorrect, meanCorrectRt, meanOverParticipants } from './measures';
export type * from './result';
