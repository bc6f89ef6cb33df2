export type { FilePreview, Problem, ValueCount } from './file-preview';
export { previewScores, type ScoresPreview, type ScoresSeen } from './preview-scores';
export { previewTrials, type TrialsPreview, type TrialsSeen } from './preview-trials';
export type { ScoreRoles } from './score-roles';
