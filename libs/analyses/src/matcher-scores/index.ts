export { matcherScores } from './matcher-scores';
export { matcherScoresParameters, type MatcherScoresParameters } from './parameters';
