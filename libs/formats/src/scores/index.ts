export { type ReadContext, type ScoreFiles, type ScoreRole, scoreRoles } from './inputs';
export { readScores, type ScoreFormat } from './read-scores';
export { writeBee } from './write-bee';
export { scoreTableCsv } from './write-scores';
