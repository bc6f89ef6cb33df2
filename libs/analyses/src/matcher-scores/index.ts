export { matcherScores, matcherScoresParameters } from './matcher-scores';
