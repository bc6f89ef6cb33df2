import type { AlgorithmTest } from '@likeness/analyses/algorithm-test';
import type { GroupErrorsResult } from '@likeness/analyses/group-errors';
import type { IdentificationResult } from '@likeness/analyses/identification';
import type { RocResult } from '@likeness/analyses/roc';
import type { AvailableAttribute } from '@likeness/analyses/scores';
import type { ScoreOptions } from '@likeness/formats/options';
import type { ScoreRole } from '@likeness/formats/scores';
import { findUploads } from '../files';
import type { RunKind } from '../runs';
import type { AttachedScoreSet } from '../scores';
import { findScoreSets, scoreSetInputs } from '../scores/find-score-sets';
import { attributeInputs, filtered, ofOneSet, type Filtered, type OneSet } from '../scores/run-inputs';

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

/** The usual `fars` are left out, so that the run which an import queues is the one that a plain query finds. */
export const rocRun: RunKind<OneSet & { fars?: number[]; seed: number }, RocResult> = {
  name: 'roc',
  methodVersion: 1,
  ...ofOneSet('ROC'),
};

export const identificationRun: RunKind<OneSet, IdentificationResult> = {
  name: 'identification',
  methodVersion: 1,
  ...ofOneSet('Rank-k hit rates'),
};

export const groupErrorsRun: RunKind<
  OneSet & { attribute: string; far?: number; threshold?: number },
  GroupErrorsResult
> = {
  name: 'group-errors',
  methodVersion: 1,
  ...ofOneSet('Errors by group', { usesAttributes: true }),
};

export const scoreAttributesRun: RunKind<
  OneSet,
  { attributes: (AvailableAttribute & { valueCount: number })[] }
> = {
  name: 'score-attributes',
  methodVersion: 1,
  ...ofOneSet('Attributes', { usesAttributes: true }),
};

export const algorithmTestsRun: RunKind<Filtered & { scoreSetIds: string[] }, { tests: AlgorithmTest[] }> = {
  name: 'algorithm-tests',
  methodVersion: 1,
  title: (parameters) => `Paired tests of ${parameters.scoreSetIds.length} algorithms${filtered(parameters)}`,
  inputs: async ({ scoreSetIds, filter }, db, projectId) => ({
    ...scoreSetInputs(await findScoreSets(db, projectId, scoreSetIds)),
    ...(filter && (await attributeInputs(db, projectId))),
  }),
};
