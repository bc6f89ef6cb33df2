import type { ContaminationParameters, ContaminationResult } from '@likeness/analyses/contamination';
import type { ConvergenceParameters, ConvergenceResult } from '@likeness/analyses/convergence';
import type { IntrudersParameters, IntrudersResult, PhotoFit } from '@likeness/analyses/intruders';
import type { MatcherScoresParameters } from '@likeness/analyses/matcher-scores';
import type { OutsideMatcherResult, OutsidePlan } from '@likeness/analyses/outside-matcher';
import type { RecognitionParameters, RecognitionResult } from '@likeness/analyses/recognition';
import type { SimulationParameters, SimulationResult } from '@likeness/analyses/simulation';
import type { Direction } from '@likeness/formats/data';
import { sha256Of } from '../files/save-file';
import type { RunKind } from '../runs';
import { findExport } from '../studies/find-export';
import { runOnPhotos } from '../studies/run-on-photos';

export type { OnPhotos } from '../studies/run-on-photos';

/** One of a run's files. */
export interface StudyImage {
  identity: string;
  caption: string;
  file: string;
}

/** With an id, so that a reassignment still finds the person after a rename. */
export type StoredFit = PhotoFit & { resemblesId: string | null };

export interface ExportedRound {
  file: string;
  images: number;
  pairs: number;
}

export interface ScorePhotosResult {
  scoreSetId: string;
  algorithm: string;
  probes: number;
  targets: number;
  warnings: string[];
}

export const scorePhotosRun = runOnPhotos<MatcherScoresParameters, ScorePhotosResult>(
  'score-photos',
  1,
  'Score the photos',
);
export const recognitionRun = runOnPhotos<RecognitionParameters, RecognitionResult>(
  'recognition',
  1,
  'Recognition study',
);
export const convergenceRun = runOnPhotos<
  ConvergenceParameters,
  ConvergenceResult & { images: StudyImage[] }
>('convergence', 1, 'Convergence study');
export const intrudersRun = runOnPhotos<IntrudersParameters, IntrudersResult>(
  'intruders',
  1,
  'Find misfiled photos',
);
/** Its parameters name people by id. */
export const contaminationRun = runOnPhotos<
  ContaminationParameters,
  ContaminationResult & { images: StudyImage[] }
>('contamination', 1, 'Contamination test');
export const exportForMatcherRun = runOnPhotos<
  OutsidePlan['parameters'],
  OutsidePlan & { firstRound: ExportedRound }
>('export-for-matcher', 1, 'Export for an outside matcher');

export const simulationRun: RunKind<SimulationParameters, SimulationResult> = {
  name: 'simulation',
  methodVersion: 1,
  title: () => 'Simulation of averages and exemplars',
  inputs: async () => ({}),
};

export const outsideMatcherRun: RunKind<
  { seed: number; exportId: string; scores: { name: string; fileId: string; direction: Direction | null }[] },
  OutsideMatcherResult & { secondRound: ExportedRound | null }
> = {
  name: 'outside-matcher',
  methodVersion: 1,
  title: () => "Analyse an outside matcher's scores",
  /** The photos count as they were exported: scoring them may take a lab weeks, during which the project moves on. */
  inputs: async ({ exportId, scores }, db, projectId) => ({
    ...((await findExport(db, projectId, exportId)).inputs as Record<string, string>),
    ...Object.fromEntries(
      scores.map(({ name, fileId }, i) => [`Scores ${i + 1}: ${name}`, sha256Of(fileId)]),
    ),
  }),
};
