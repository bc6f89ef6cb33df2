import type { Prisma, Transaction } from '../database';
import { StoreError } from '../errors';
import type { PairSelection } from '../pairs';

export const withPairSet = { pairSet: { include: { chosenBy: { select: { algorithm: true } } } } } as const;
export type ExperimentWithPairSet = Prisma.ExperimentGetPayload<{ include: typeof withPairSet }>;

/** In order of name. */
export async function findExperiments(
  db: Transaction,
  projectId: string,
  ids: string[],
): Promise<ExperimentWithPairSet[]> {
  const experiments = await db.experiment.findMany({
    where: { projectId, id: { in: ids } },
    include: withPairSet,
    orderBy: { name: 'asc' },
  });
  if (experiments.length === new Set(ids).size) return experiments;
  throw new StoreError(
    'There is no such experiment.',
    'It may have been deleted. Reload the list and choose again.',
  );
}

/** The name of the algorithm whose scores chose an experiment's pairs, if one did. */
export function chooserOf({ chosenBy, pairSet }: ExperimentWithPairSet): string | null {
  return (
    pairSet.chosenBy?.algorithm?.name ?? (pairSet.selection as PairSelection | null)?.algorithm ?? chosenBy
  );
}
