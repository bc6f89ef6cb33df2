import type { TrialFilter, TrialProblem } from '@likeness/analyses/trials';
import type { RunKind } from '../runs';
import { findScoreSets, scoreSetInputs } from '../scores/find-score-sets';
import { attributeInputs } from '../scores/run-inputs';
import { findExperiments } from './experiments';
import { experimentInputs } from './fingerprint';

/** The trials and scores that an analysis of people reads. */
export interface TrialChoice {
  experiments: string[];
  /** Null for all of the project's. */
  scoreSets: string[] | null;
  where: TrialFilter[];
}

/** What went into a result, and what was left out of it. */
export interface Basis {
  experiments: string[];
  excludedParticipants: number;
  /** The algorithms whose scores chose the pairs. */
  chosenBy: string[];
  problems: TrialProblem[];
  /** Before any filter. `values` is null where there are too many to choose from. */
  attributes: { name: string; level: string; values: string[] | null }[];
  conditions: string[];
}

export type WithBasis<Result> = Result & { basis: Basis };

/** A kind of run that reads a choice of trials, joined with scores. */
export function runOnTrials<Parameters, Result>(
  name: string,
  methodVersion: number,
  title: string,
): RunKind<TrialChoice & Parameters, WithBasis<Result>> {
  return {
    name,
    methodVersion,
    async title({ experiments }, db, projectId) {
      const names = (await findExperiments(db, projectId, experiments)).map((experiment) => experiment.name);
      return `${title}: ${names.join(', ')}`;
    },
    inputs: async ({ experiments, scoreSets }, db, projectId) => ({
      ...(await experimentInputs(db, projectId, experiments)),
      ...scoreSetInputs(await findScoreSets(db, projectId, scoreSets ?? undefined)),
      ...(await attributeInputs(db, projectId)),
    }),
  };
}
