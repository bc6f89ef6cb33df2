import type { Design, Experiment, Prisma, Transaction } from '../database';
import { StoreError } from '../errors';
import type { DesignSettings } from './settings';

export type StoredDesign = Omit<Design, 'settings'> & { settings: DesignSettings; experiment: Experiment };

export async function findDesigns(db: Transaction, where: Prisma.DesignWhereInput): Promise<StoredDesign[]> {
  return (await db.design.findMany({ where, include: { experiment: true } })) as unknown as StoredDesign[];
}

export async function findDesign(
  db: Transaction,
  projectId: string,
  experimentId: string,
): Promise<StoredDesign> {
  const [design] = await findDesigns(db, { experimentId, experiment: { projectId } });
  if (design) return design;
  throw new StoreError(
    'There is no such experiment among those that run in the browser.',
    'It may have been deleted or imported. Reload the list and choose again.',
  );
}
