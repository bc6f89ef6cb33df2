import type { Transaction } from '../database';
import { withScratchFolder } from '../files';
import type { Store } from '../open';
import type { NamedScoreSet } from './find-score-sets';
import { loadScoreTable } from './load-score-table';
import { savePendingScoreSets } from './save-score-sets';
import { withoutPeople, type Erased } from './without-people';

/**
 * Rewrites score sets without the pairs that involve a person. Nothing changes
 * until `commit`, after which no row points at a file that holds them: collect the garbage then. Sets keep their ids.
 */
export async function eraseFromScores(
  store: Store,
  projectId: string,
  sets: NamedScoreSet[],
  erased: Erased,
): Promise<{ commit(tx: Transaction): Promise<void> }> {
  const replacements = new Map<NamedScoreSet, string>();
  for (const set of sets) {
    await withScratchFolder(store, async (folder) => {
      const table = await withoutPeople(await loadScoreTable(store, set), erased, folder);
      if (table) replacements.set(set, (await savePendingScoreSets(store, projectId, table, set))[0].id);
    });
  }
  return {
    async commit(tx) {
      for (const [set, pendingId] of replacements) await replace(tx, set, pendingId);
      await tx.algorithm.deleteMany({
        where: { id: { in: sets.map(({ algorithm }) => algorithm.id) }, scoreSets: { none: {} } },
      });
    },
  };
}

async function replace(
  tx: Transaction,
  { id, projectId, savedAs }: NamedScoreSet,
  pendingId: string,
): Promise<void> {
  const omit = {
    id: true,
    projectId: true,
    algorithmId: true,
    name: true,
    savedAs: true,
    direction: true,
    warnings: true,
    createdAt: true,
  } as const;
  const data = await tx.scoreSet.findUniqueOrThrow({ where: { id: pendingId }, omit });
  // Two sets that differed only in the erased pairs are now one.
  const twin = await tx.scoreSet.findFirst({ where: { projectId, savedAs, dataHash: data.dataHash } });
  await tx.pairSet.updateMany({
    where: { chosenById: id },
    data: { chosenById: twin?.id ?? id, chosenByHash: data.dataHash },
  });
  if (twin || data.size === 0) await tx.scoreSet.deleteMany({ where: { id } });
  else if ((await tx.scoreSet.updateMany({ where: { id }, data })).count > 0) {
    await tx.score.deleteMany({ where: { scoreSetId: id } });
    await tx.score.updateMany({ where: { scoreSetId: pendingId }, data: { scoreSetId: id } });
  }
  await tx.scoreSet.delete({ where: { id: pendingId } });
}
