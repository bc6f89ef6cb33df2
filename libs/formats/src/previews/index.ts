export { previewScores } from './preview-scores';
export { previewTrials } from './preview-trials';
