import { matcherScores, type MatcherScoresParameters } from '@likeness/analyses/matcher-scores';
import type { PairMatrix } from '@likeness/formats/data';
import type { scorePhotosRun } from '@likeness/store/run-kinds';
import { attachScoreSets, savePendingScoreSets } from '@likeness/store/scores';
import type { Job } from '../job';
import { prepareStudy } from '../studies/prepare-study';

function setName({
  averageTargets,
  targetsPerPerson,
  targetsWith,
  probes,
  targets,
}: MatcherScoresParameters): string {
  const enrolled = averageTargets ? 'averages' : 'photos';
  const count =
    targetsPerPerson && (averageTargets ? `of ${targetsPerPerson}` : `(${targetsPerPerson} a person)`);
  const which = targetsWith && `with ${targetsWith.name} ${targetsWith.value}`;
  if (count || which) return ['against', enrolled, count, which].filter(Boolean).join(' ');
  return probes || targets ? `chosen ${enrolled}` : 'all photos';
}

const job: Job<typeof scorePhotosRun> = async ({ aligned, ...parameters }, context) => {
  const { store, projectId } = context;
  const { matcher, averageTargets } = parameters;
  const { collection, onProgress } = await prepareStudy(context, {
    aligned,
    matcher,
    averages: averageTargets,
  });
  const table = await matcherScores(collection, parameters, { onProgress });
  const pending = await savePendingScoreSets(store, projectId, table, { name: setName(parameters) });
  const { rows: probes, columns: targets } = table.pairs as PairMatrix;
  return {
    async result(tx) {
      // The project may hold these very scores already, under another id.
      const [{ id: scoreSetId, algorithm }] = await attachScoreSets(store, tx, projectId, pending);
      return { scoreSetId, algorithm, probes, targets, warnings: table.warnings ?? [] };
    },
  };
};

export default job;
