import type { Transaction } from '@likeness/store/database';
import { withoutResult, type RunKind, type RunRow } from '@likeness/store/runs';
import { byId, load } from '../graphql/load';
import type { Context } from '../server/context';
import { analysisFrom, type Analysis } from './analysis';

async function runsById(db: Transaction, ids: string[]): Promise<Map<string, RunRow>> {
  return byId(await db.run.findMany({ where: { id: { in: ids } }, omit: withoutResult }));
}

/** The run that a row of the project points at. */
export async function loadRun(context: Context, id: string | null | undefined): Promise<RunRow | null> {
  return (id && (await load(context, runsById, id))) || null;
}

/** The same with its result, or null if it is of another kind. */
export async function loadAnalysis<Result>(
  context: Context,
  kind: RunKind<never, Result>,
  id: string | null | undefined,
): Promise<Analysis<Result> | null> {
  const run = await loadRun(context, id);
  return run?.kind === kind.name ? analysisFrom(context, kind, run) : null;
}
