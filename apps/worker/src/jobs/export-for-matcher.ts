import { planOutsideMatcher } from '@likeness/analyses/outside-matcher';
import type { exportForMatcherRun } from '@likeness/store/run-kinds';
import type { Job } from '../job';
import { exportRound } from '../studies/export-round';
import { prepareStudy } from '../studies/prepare-study';

const job: Job<typeof exportForMatcherRun> = async ({ aligned, ...parameters }, context) => {
  const { collection, onProgress } = await prepareStudy(context, { aligned });
  const plan = planOutsideMatcher(collection, parameters);
  const { round, commit } = await exportRound({ ...context, onProgress }, plan, {
    probes: plan.probes,
    file: 'first-round.zip',
    aligned,
  });
  return { result: { ...plan, firstRound: round }, commit };
};

export default job;
