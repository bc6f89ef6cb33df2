export { attachScoreSets, type AttachedScoreSet } from './attach-score-sets';
export { findScoreSets, scoreSetHash, type NamedScoreSet } from './find-score-sets';
export { loadScoreTable, loadScoreTables } from './load-score-table';
export { withProjectAttributes } from './project-attributes';
export { savePendingScoreSets } from './save-score-sets';
export { eraseFromScores } from './erase-from-scores';
export { countErased, namedPairs, type Erased, type NamedPair } from './without-people';
