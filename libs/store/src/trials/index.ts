export type { Basis, TrialChoice, WithBasis } from './choice';
export { chooserOf, findExperiments, withPairSet, type ExperimentWithPairSet } from './experiments';
export { withoutNewAnswers } from './fingerprint';
export { loadTrials } from './load-trials';
export { noteTrialChange, saveTrial } from './save-trial';
