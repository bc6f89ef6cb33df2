import type { Prisma, Project, Role } from '@likeness/store/database';
import { load } from '../graphql/load';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';

/** Each may do all that those before it may. */
export const ROLES: Role[] = ['VIEWER', 'EDITOR', 'OWNER'];

type ProjectWithRole = Project & { role: Role };

export function visibleProjects({ viewer }: Context): Prisma.ProjectWhereInput {
  if (!viewer) return { id: { in: [] } };
  return {
    id: viewer.token?.projectId,
    members: viewer.user ? { some: { userId: viewer.user.id } } : undefined,
  };
}

/** The projects that the viewer may see, each with the role that they have in it. */
export async function findProjects(
  context: Context,
  { where, ...range }: Pick<Prisma.ProjectFindManyArgs, 'where' | 'orderBy' | 'skip' | 'take'>,
): Promise<ProjectWithRole[]> {
  const { db, viewer } = context;
  const projects = await db.project.findMany({ where: { ...where, ...visibleProjects(context) }, ...range });
  const members = viewer?.user && (await db.member.findMany({ where: { userId: viewer.user.id } }));
  return projects.map((project) => {
    const own = members
      ? (members.find(({ projectId }) => projectId === project.id)?.role ?? 'VIEWER')
      : 'OWNER';
    // A token never does more than its maker may do today.
    return {
      ...project,
      role: ROLES[Math.min(ROLES.indexOf(own), ROLES.indexOf(viewer?.token?.role ?? own))],
    };
  });
}

async function projectsBySlug(
  _db: unknown,
  slugs: string[],
  context: Context,
): Promise<Map<string, ProjectWithRole>> {
  const projects = await findProjects(context, { where: { slug: { in: slugs } } });
  return new Map(projects.map((project) => [project.slug, project]));
}

export async function projectFor(context: Context, slug: string): Promise<ProjectWithRole> {
  const project = await load(context, projectsBySlug, slug);
  if (project) return project;
  throw new Refusal(
    `There is no project "${slug}", or you are not a member of it.`,
    'Check its slug in the list of projects.',
    { field: 'project', status: 404 },
  );
}
