import { findExclusions } from '@likeness/analyses/experiment';
import { joinTrials } from '@likeness/analyses/trials';
import type { excludeParticipantsRun } from '@likeness/store/run-kinds';
import { findExperiments } from '@likeness/store/trials';
import { rollup } from 'd3-array';
import type { Job } from '../job';
import { loadTrialTable } from '../trials/trial-table';

const job: Job<typeof excludeParticipantsRun> = async (
  { experiment: experimentId, ...rules },
  { store, projectId },
) => {
  const [experiment] = await findExperiments(store.db, projectId, [experimentId]);
  const { table } = await loadTrialTable(store, [experiment]);
  const { ratings } = joinTrials(table, experiment, [], { keepWithoutTruth: true });
  const unstarted = await store.db.participant.findMany({
    where: { experimentId, trialCount: 0, exclusionReason: null },
  });
  ratings.participants.names.push(...unstarted.map(({ name }) => name));
  const exclusions = findExclusions(ratings, rules);
  const reasons = rollup(
    exclusions,
    (broken) => broken.map(({ reason }) => reason).join(' '),
    ({ participant }) => participant,
  );
  return {
    result: { exclusions },
    commit: (tx) => tx.$executeRaw`
      UPDATE "Participant" person SET "exclusionReason" = reason
      FROM unnest(${[...reasons.keys()]}::text[], ${[...reasons.values()]}::text[]) AS excluded(name, reason)
      WHERE "experimentId" = ${experimentId} AND person.name = excluded.name AND "exclusionReason" IS NULL`,
  };
};

export default job;
