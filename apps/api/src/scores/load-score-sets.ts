import type { Transaction } from '@likeness/store/database';
import { findScoreSets, type NamedScoreSet } from '@likeness/store/scores';
import { load } from '../graphql/load';
import type { Context } from '../server/context';
import { found } from '../server/refusal';

async function ofProjects(db: Transaction, projectIds: string[]): Promise<Map<string, NamedScoreSet[]>> {
  return new Map(await Promise.all(projectIds.map(async (id) => [id, await findScoreSets(db, id)] as const)));
}

/** All of a project's, by label, read once in a request. */
export async function scoreSetsOf(context: Context, projectId: string): Promise<NamedScoreSet[]> {
  return (await load(context, ofProjects, projectId)) ?? [];
}

export async function scoreSetOf(context: Context, projectId: string, id: string): Promise<NamedScoreSet> {
  return found(
    (await scoreSetsOf(context, projectId)).find((set) => set.id === id),
    'score set',
  );
}
