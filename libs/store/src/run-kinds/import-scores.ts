import type { ScoreOptions } from '@likeness/formats/options';
import type { ScoreRole } from '@likeness/formats/scores';
import { findUploads } from '../files';
import type { RunKind } from '../runs';
import type { AttachedScoreSet } from '../scores';

export interface ImportScoresParameters {
  /** Upload ids. */
  files: { scores: string } & Partial<Record<ScoreRole, string>>;
  options: ScoreOptions;
}

export interface ImportScoresResult {
  scoreSets: AttachedScoreSet[];
  warnings: string[];
}

export const importScoresRun: RunKind<ImportScoresParameters, ImportScoresResult> = {
  name: 'import-scores',
  methodVersion: 1,
  async title({ files }, db, projectId) {
    const [scores] = await findUploads(db, projectId, [files.scores, ...Object.values(files)]);
    return `Import scores from ${scores.name}`;
  },
};
