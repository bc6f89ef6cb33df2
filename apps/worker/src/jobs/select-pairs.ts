import { selectPairs } from '@likeness/analyses/pair-selection';
import type { Prisma } from '@likeness/store/database';
import { savePendingPairSet, type PairSelection } from '@likeness/store/pairs';
import type { selectPairsRun } from '@likeness/store/run-kinds';
import { progressBetween, type Job } from '../job';
import { loadScores } from '../scores/load-scores';

const job: Job<typeof selectPairsRun> = async ({ scoreSetId, name, ...parameters }, context) => {
  const { store, projectId } = context;
  const { set, pairs, algorithm } = await loadScores(context, scoreSetId, { withAttributes: true });
  const { pairs: chosen, ...summary } = await selectPairs(
    pairs,
    algorithm,
    parameters,
    progressBetween(context, 0, 0.9),
  );
  const selection: PairSelection = { ...parameters, ...summary };
  const { id } = await savePendingPairSet(
    store,
    {
      name,
      selection: selection as object as Prisma.InputJsonValue,
      chosenById: set.id,
      chosenByHash: set.dataHash,
    },
    chosen.map(({ pair, score, difficulty, attributes, ...names }) => {
      const others = Object.entries(attributes).map(([key, value]) => [
        key.toLowerCase() === 'difficulty' ? `original_${key}` : key,
        value,
      ]);
      return {
        ...names,
        name: pair,
        baselineScore: score,
        attributes: { ...Object.fromEntries(others), difficulty },
      };
    }),
  );
  return {
    result: { pairSetId: id },
    commit: (tx) => tx.pairSet.update({ where: { id }, data: { projectId } }),
  };
};

export default job;
