export { analyseExperiment, experimentParameters, type ExperimentParameters } from './analyse-experiment';
export { anovaOf, type TrialFactor } from './anova-of';
export {
  exclusionParameters,
  findExclusions,
  withoutParticipants,
  type ExclusionParameters,
} from './exclusions';
export { isCorrect, meanCorrectRt, meanOverParticipants, perParticipant } from './measures';
export type * from './result';
