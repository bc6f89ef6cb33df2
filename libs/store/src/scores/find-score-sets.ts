import type { Algorithm, ScoreSet, Transaction } from '../database';
import { StoreError } from '../errors';
import { hashOf } from '../runs/hash-of';

export type NamedScoreSet = ScoreSet & {
  algorithm: Algorithm;
  /** The algorithm's name, with the set's where the algorithm has several. No two in a project are alike. */
  label: string;
};

/** In the order asked for; without ids, all of the project's, by label. */
export async function findScoreSets(
  db: Transaction,
  projectId: string,
  ids?: string[],
): Promise<NamedScoreSet[]> {
  const algorithms = await db.algorithm.findMany({
    where: { projectId, ...(ids && { scoreSets: { some: { id: { in: ids } } } }) },
    include: { scoreSets: { orderBy: [{ createdAt: 'asc' }, { id: 'asc' }] } },
  });
  const sets = algorithms.flatMap(({ scoreSets, ...algorithm }) =>
    scoreSets.map((set, index) => {
      const earlier = scoreSets.slice(0, index).filter(({ name }) => name === set.name).length;
      const own = earlier > 0 ? `${set.name}, ${earlier + 1}` : set.name;
      return {
        ...set,
        algorithm,
        label: scoreSets.length > 1 ? `${algorithm.name} (${own})` : algorithm.name,
      };
    }),
  );
  if (!ids) return sets.sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
  return ids.map((id) => {
    const set = sets.find((each) => each.id === id);
    if (set) return set;
    throw new StoreError('There is no such score set.', 'It may have been deleted. Choose another.');
  });
}

/** Of everything in a score set that a result depends on, apart from its name. */
export function scoreSetHash({ dataHash, direction, failureCodes }: ScoreSet): string {
  return hashOf([dataHash, direction, failureCodes]);
}

/** For a run kind's `inputs`. The keys hold the labels, so a result that names algorithms follows a renaming. */
export function scoreSetInputs(sets: NamedScoreSet[]): Record<string, string> {
  return Object.fromEntries(sets.map((set) => [`Scores of ${set.label}`, scoreSetHash(set)]));
}
