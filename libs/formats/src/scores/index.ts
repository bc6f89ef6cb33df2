export { type ReadContext, type ScoreFiles, type ScoreRole, scoreRoles } from './inputs';
export { readScores, type ScoreFormat } from './read-scores';
export { beeFiles } from './write-bee';
export { scoreTableCsv } from './write-scores';
export { chosenPairsCsv } from './write-chosen-pairs';
export { withTellingName } from './telling-name';
