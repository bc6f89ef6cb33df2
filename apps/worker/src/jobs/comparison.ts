import { compareWithPeople, type ComparisonParameters } from '@likeness/analyses/comparison';
import { attributesOf, findAttribute } from '@likeness/analyses/trials';
import type { comparisonRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { jobOnTrials } from '../trials/load-ratings';

export default jobOnTrials((ratings, parameters: ComparisonParameters, onProgress) => {
  const by = parameters.by ?? findAttribute(attributesOf(ratings), 'difficulty')?.name ?? null;
  return compareWithPeople(ratings, { ...parameters, by }, onProgress);
}) satisfies Job<typeof comparisonRun>;
