import { requireDirection } from '@likeness/analyses/roc';
import { readScores, withTellingName, type ScoreFiles } from '@likeness/formats/scores';
import { openUploads } from '@likeness/store/files';
import type { importScoresRun } from '@likeness/store/run-kinds';
import { attachScoreSets, savePendingScoreSets } from '@likeness/store/scores';
import { progressBetween, type Job } from '../job';

const job: Job<typeof importScoresRun> = async ({ files: ids, options }, context) => {
  const { store, projectId } = context;
  const uploads = await openUploads(store, projectId, Object.values(ids));
  const files = Object.fromEntries(
    Object.keys(ids).map((role, i) => [role, uploads[i]]),
  ) as object as ScoreFiles;
  const read = await readScores(files, options, { scratch: context.scratchFolder });
  const table = { ...read, algorithms: withTellingName(read.algorithms, files.scores, options) };
  // A table of chosen pairs names its baseline by its column, which may just have been renamed.
  const choosers = read.pairs.layout === 'list' ? read.pairs.attributes.chosen_by : undefined;
  const renamed = new Map(read.algorithms.map(({ name }, index) => [name, table.algorithms[index].name]));
  if (choosers) choosers.names = choosers.names.map((name) => renamed.get(name) ?? name);
  context.onProgress(0.4);

  // Scores that look like distances, though nobody said so, are refused here and not after they are saved.
  for (const algorithm of table.algorithms) {
    await requireDirection(table.pairs, algorithm);
  }
  const pending = await savePendingScoreSets(store, projectId, table, {
    name: files.scores.name,
    stored: uploads,
    onProgress: progressBetween(context, 0.6, 1),
  });
  return {
    async result(tx) {
      // Only now is it certain which sets are new.
      const scoreSets = await attachScoreSets(store, tx, projectId, pending);
      await tx.upload.deleteMany({ where: { id: { in: Object.values(ids) } } });
      return { scoreSets, warnings: table.warnings ?? [] };
    },
  };
};

export default job;
