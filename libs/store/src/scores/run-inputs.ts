import type { PairFilter } from '@likeness/analyses/scores';
import type { Transaction } from '../database';
import type { RunKind } from '../runs';
import { findScoreSets, scoreSetHash } from './find-score-sets';
import { projectAttributesHash } from './project-attributes';

export interface Filtered {
  /** Left out where it is empty. */
  filter?: PairFilter;
}

export interface OneSet extends Filtered {
  scoreSetId: string;
}

export function filtered({ filter }: Filtered): string {
  return filter ? ', filtered' : '';
}

export async function attributeInputs(db: Transaction, projectId: string): Promise<Record<string, string>> {
  return { 'Attributes of people and photos': await projectAttributesHash(db, projectId) };
}

/** The title and inputs of an analysis of one score set. */
export function ofOneSet(
  title: string,
  { usesAttributes = false } = {},
): Pick<RunKind<OneSet>, 'title' | 'inputs'> {
  return {
    async title(parameters, db, projectId) {
      const [{ label }] = await findScoreSets(db, projectId, [parameters.scoreSetId]);
      return `${title} of ${label}${filtered(parameters)}`;
    },
    inputs: async ({ scoreSetId, filter }, db, projectId) => ({
      Scores: scoreSetHash((await findScoreSets(db, projectId, [scoreSetId]))[0]),
      ...((filter || usesAttributes) && (await attributeInputs(db, projectId))),
    }),
  };
}
