import { queueAverages } from '@likeness/store/averages';
import type { Transaction } from '@likeness/store/database';
import type { Context } from '../server/context';
import { found } from '../server/refusal';

/** Makes a change, and has the averages that it touches drawn again. */
export async function changePhotos<Result>(
  { store }: Context,
  projectId: string,
  change: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  const result = await store.db.$transaction(async (tx) => {
    const changed = await change(tx);
    await queueAverages(store, tx, projectId);
    return changed;
  });
  store.queue.wake();
  return result;
}

/** Refuses ids that are not the project's, and counts the rest. */
export async function requirePhotos(
  { db }: Context,
  projectId: string,
  ids: string[],
  field = 'ids',
): Promise<number> {
  const count = await db.photo.count({ where: { projectId, id: { in: ids } } });
  return found(count === new Set(ids).size ? count : null, 'photo', field);
}
