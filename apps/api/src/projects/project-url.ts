import type { Transaction } from '@likeness/store/database';
import { load } from '../graphql/load';
import type { Context } from '../server/context';

async function slugsById(db: Transaction, ids: string[]): Promise<Map<string, string>> {
  const projects = await db.project.findMany({
    where: { id: { in: ids } },
    select: { id: true, slug: true },
  });
  return new Map(projects.map(({ id, slug }) => [id, slug]));
}

/** The address of one of a project's routes. */
export async function projectUrl(context: Context, projectId: string, path: string): Promise<string> {
  return `/api/projects/${await load(context, slugsById, projectId)}${path}`;
}
