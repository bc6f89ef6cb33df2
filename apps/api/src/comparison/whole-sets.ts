import { withUntypicalPairs, type ComparisonResult, type WholeSet } from '@likeness/analyses/comparison';
import { rocRun } from '@likeness/store/run-kinds';
import { findScoreSets } from '@likeness/store/scores';
import { analyse } from '../runs/analysis';
import type { Context } from '../server/context';

/** Reads each algorithm's stored ROC, which its import queued, so that no comparison ranks a whole set again. */
export async function againstWholeSets<Result extends ComparisonResult>(
  context: Context,
  projectId: string,
  result: Result,
): Promise<Result> {
  const compared = new Set(result.conditions[0].overall.algorithms.map(({ name }) => name));
  const wholeSets: WholeSet[] = [];
  for (const { id, label } of await findScoreSets(context.db, projectId)) {
    if (!compared.has(label)) continue;
    const roc = await (await analyse(context, projectId, rocRun, { scoreSetId: id, seed: 1 })).result;
    if (roc) wholeSets.push({ ...roc, name: label });
  }
  return withUntypicalPairs(result, wholeSets);
}
