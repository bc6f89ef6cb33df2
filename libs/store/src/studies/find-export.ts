import type { Transaction } from '../database';
import { StoreError } from '../errors';
import type { RunRow } from '../runs';

export async function findExport(db: Transaction, projectId: string, id: string): Promise<RunRow> {
  const run = await db.run.findUnique({
    where: { id, projectId, status: 'SUCCEEDED' },
    omit: { result: true },
  });
  if (run) return run;
  throw new StoreError(
    'The export that these scores answer has gone.',
    'Run the study again, and score its new export.',
  );
}
