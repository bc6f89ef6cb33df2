import { collectGarbage } from '@likeness/store/files';
import { Arg, Args, Ctx, Field, InputType, Mutation, Query, Resolver } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { findProjects, projectFor, visibleProjects } from '../access/project-for';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { nameSchema, noteSchema, refuseTaken } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import type { Context } from '../server/context';
import { Project, ProjectConnection, ProjectPayload } from './project';

@InputType({ description: "A project's details. Whatever is left out stays as it is." })
class ProjectInput {
  @Field(() => String, { nullable: true, description: 'Its name on pages. At first, its slug.' })
  name?: string;

  @Field(() => String, { nullable: true, description: 'What it is for.' })
  description?: string;

  @Field(() => Boolean, { nullable: true, description: 'Whether its data is simulated.' })
  simulated?: boolean;
}

const details = z.object({ name: nameSchema, description: noteSchema, simulated: z.boolean() }).partial();
const newProject = details.extend({
  slug: z.string().regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, 'use up to 64 small letters, digits, - and _'),
});

@Resolver(() => Project)
export class ProjectResolver {
  @Access('signed-in')
  @Query(() => ProjectConnection, { description: 'The projects that you may see, newest first.' })
  projects(@Args(() => PageArgs) page: PageArgs, @Ctx() context: Context): Page<Project> {
    return paged(
      page,
      (range) => findProjects(context, { orderBy: [{ createdAt: 'desc' }, { id: 'asc' }], ...range }),
      () => context.db.project.count({ where: visibleProjects(context) }),
    );
  }

  @Access('view')
  @Query(() => Project, { nullable: true, description: 'One project, and through it all that it holds.' })
  project(
    @Arg('slug', () => String, { description: "The project's slug." }) slug: string,
    @Ctx() context: Context,
  ): Promise<Project> {
    return projectFor(context, slug);
  }

  @Access('in-person')
  @Mutation(() => ProjectPayload, { description: 'Makes an empty project, with you as its owner.' })
  async projectCreate(
    @Arg('slug', () => String, { description: 'Its name in addresses and commands.' }) slug: string,
    @Arg('input', () => ProjectInput, { nullable: true, description: 'Its details.' }) input: ProjectInput,
    @Ctx() { db, viewer }: Context,
  ): Promise<{ project: Project }> {
    const members = { create: viewer?.user ? [{ userId: viewer.user.id, role: 'OWNER' as const }] : [] };
    const data = { name: slug, members, ...parseInput(newProject, { ...input, slug }) };
    return { project: await db.project.create({ data }).catch(refuseTaken('project', 'slug')) };
  }

  @Access('own')
  @Mutation(() => ProjectPayload, { description: "Changes a project's details." })
  async projectUpdate(
    @InProject() { id }: Project,
    @Arg('input', () => ProjectInput, { description: 'What to change.' }) input: ProjectInput,
    @Ctx() { db }: Context,
  ): Promise<{ project: Project }> {
    return { project: await db.project.update({ where: { id }, data: parseInput(details, input) }) };
  }

  @Access('own')
  @Mutation(() => Payload, { description: 'Deletes a project with all its data and files, for good.' })
  async projectDelete(@InProject() { id }: Project, @Ctx() { store }: Context): Promise<void> {
    await store.db.project.delete({ where: { id } });
    // The log keeps who did what, but no name from the project's data.
    await store.db.activity.updateMany({ where: { projectId: id }, data: { subject: null } });
    await collectGarbage(store, { projectId: id, claimedBefore: new Date() });
  }
}
