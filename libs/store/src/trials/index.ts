export type { Basis, TrialChoice, WithBasis } from './choice';
export { chooserOf, findExperiments, withPairSet, type ExperimentWithPairSet } from './experiments';
export { experimentInputs, withoutNewAnswers } from './fingerprint';
export { loadTrials } from './load-trials';
export { noteTrialChange, saveTrial } from './save-trial';
