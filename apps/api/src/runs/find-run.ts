import { withoutResult, type RunRow } from '@likeness/store/runs';
import type { Context } from '../server/context';
import { found } from '../server/refusal';

export async function findRun({ db }: Context, projectId: string, id: string): Promise<RunRow> {
  return found(await db.run.findUnique({ where: { id, projectId }, omit: withoutResult }), 'run');
}
