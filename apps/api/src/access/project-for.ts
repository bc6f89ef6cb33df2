import type { Project, Transaction } from '@likeness/store/database';
import { load } from '../graphql/load';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';

async function projectsBySlug(db: Transaction, slugs: string[]): Promise<Map<string, Project>> {
  const projects = await db.project.findMany({ where: { slug: { in: slugs } } });
  return new Map(projects.map((project) => [project.slug, project]));
}

export async function projectFor(context: Context, slug: string): Promise<Project> {
  const project = await load(context, projectsBySlug, slug);
  if (project) return project;
  throw new Refusal(`There is no project "${slug}".`, 'Check its slug in the list of projects.', {
    field: 'project',
    status: 404,
  });
}
