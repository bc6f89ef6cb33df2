export { readTrials } from './read-trials';
export { trialTableCsv } from './write-trials';
