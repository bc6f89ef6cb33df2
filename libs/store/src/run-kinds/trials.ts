import type { ComparisonParameters, ComparisonResult } from '@likeness/analyses/comparison';
import type { DisagreementParameters, DisagreementResult } from '@likeness/analyses/disagreement';
import type {
  Exclusion,
  ExclusionParameters,
  ExperimentParameters,
  ExperimentResult,
} from '@likeness/analyses/experiment';
import type { FusionParameters, FusionResult } from '@likeness/analyses/fusion';
import type {
  NameVerificationParameters,
  NameVerificationResult,
} from '@likeness/analyses/name-verification';
import type { PeopleParameters, PeopleResult } from '@likeness/analyses/people';
import type { RatingScale } from '@likeness/formats/data';
import type { TrialMapping } from '@likeness/formats/options';
import type { Task } from '../database';
import { findUploads } from '../files/uploads';
import type { RunKind } from '../runs';
import { runOnTrials } from '../trials/choice';

export const comparisonRun = runOnTrials<ComparisonParameters, ComparisonResult>(
  'comparison',
  1,
  'Compare algorithms with people',
);
export const peopleRun = runOnTrials<PeopleParameters, PeopleResult>('people', 1, 'Measure each participant');
export const experimentRun = runOnTrials<ExperimentParameters, ExperimentResult>(
  'experiment',
  1,
  'Analyse d′ and reaction times',
);
export const nameVerificationRun = runOnTrials<NameVerificationParameters, NameVerificationResult>(
  'name-verification',
  1,
  'Analyse name verification',
);
export const fusionRun = runOnTrials<FusionParameters, FusionResult>(
  'fusion',
  1,
  'Fuse people and algorithms',
);
export const disagreementRun = runOnTrials<DisagreementParameters, DisagreementResult>(
  'disagreement',
  1,
  'Find disagreements',
);
/** Its one file is trials.csv. */
export const exportTrialsRun = runOnTrials<{ withExcluded: boolean }, object>(
  'export-trials',
  1,
  'Export trials',
);

export interface ImportTrialsParameters {
  uploads: string[];
  mapping: TrialMapping & { scale: RatingScale };
  /** The participants join the experiment of this name, if there is one. */
  experiment?: string;
  task: Task;
  pairSet?: string;
  chosenBy?: string;
  skipBadTrials: boolean;
}

export interface ImportTrialsResult {
  experimentId: string;
  experiment: string;
  participants: number;
  trials: number;
  /** Those whose trials were in the project already. */
  repeatedParticipants: number;
  warnings: string[];
}

export const importTrialsRun: RunKind<ImportTrialsParameters, ImportTrialsResult> = {
  name: 'import-trials',
  methodVersion: 1,
  async title({ uploads }, db, projectId) {
    const [first, ...others] = await findUploads(db, projectId, uploads);
    return `Import trials from ${others.length > 0 ? `${uploads.length} files` : first.name}`;
  },
};

export const excludeParticipantsRun: RunKind<
  ExclusionParameters & { experiment: string },
  { exclusions: Exclusion[] }
> = {
  name: 'exclude-participants',
  methodVersion: 1,
  title: () => 'Exclude participants by rule',
};
