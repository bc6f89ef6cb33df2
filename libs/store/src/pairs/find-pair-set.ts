import type { PairSet, Transaction } from '../database';
import { StoreError } from '../errors';
import { hashOf } from '../runs/hash-of';

export async function findPairSet(db: Transaction, projectId: string, id: string): Promise<PairSet> {
  const set = await db.pairSet.findUnique({ where: { id, projectId } });
  if (set) return set;
  throw new StoreError('There is no such pair set.', 'It may have been deleted. Choose another.');
}

/** Of the set's pairs as they are now, with their ids and attributes. */
export async function pairSetHash(db: Transaction, pairSetId: string): Promise<string> {
  return hashOf(
    await db.$queryRaw`SELECT sum(hashtextextended(pair::text, 0))::text FROM "Pair" pair WHERE "pairSetId" = ${pairSetId}`,
  );
}
