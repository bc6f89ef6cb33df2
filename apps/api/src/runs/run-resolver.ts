import { RunStatus } from '@likeness/store/database';
import { erasureRun } from '@likeness/store/run-kinds';
import { cancelRun, isOutOfDate, rerun, withoutResult, type RunRow } from '@likeness/store/runs';
import { GraphQLJSON } from 'graphql-scalars';
import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Resolver, Root } from 'type-graphql';
import { authorise } from '../access/authorise';
import { Access, InProject } from '../access/decorators';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';
import { findRun } from './find-run';
import { Run, RunConnection, RunFailure, RunInput, RunPayload } from './run';

@Resolver(() => Project)
export class ProjectRunsResolver {
  @FieldResolver(() => RunConnection, { description: 'Its runs, newest first.' })
  runs(
    @Root() { id: projectId }: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('status', () => [RunStatus], { nullable: true, description: 'Only these.' })
    status: RunStatus[] | null,
    @Arg('kind', () => [String], { nullable: true, description: 'Only these.' }) kind: string[] | null,
    @Ctx() { db }: Context,
  ): Page<RunRow> {
    const where = {
      projectId,
      parentId: null,
      status: { in: status ?? undefined },
      kind: { in: kind ?? undefined },
    };
    return paged(
      page,
      (range) =>
        db.run.findMany({
          where,
          omit: withoutResult,
          orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
          ...range,
        }),
      () => db.run.count({ where }),
    );
  }

  @FieldResolver(() => Run, { description: 'One of its runs.' })
  run(
    @Root() project: Project,
    @Arg('id', () => ID, { description: "The run's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<RunRow> {
    return findRun(context, project.id, id);
  }
}

@Resolver(() => Run)
export class RunResolver {
  @FieldResolver(() => RunFailure, { nullable: true, description: 'Why it failed, if it did.' })
  failure(@Root() { failureMessage: message, failureRemedy: remedy }: RunRow): RunFailure | null {
    return message === null ? null : { message, remedy: remedy ?? '' };
  }

  @FieldResolver(() => GraphQLJSON, { description: 'All that it was asked with, defaults included.' })
  parameters(@Root() run: RunRow): unknown {
    return run.parameters;
  }

  @FieldResolver(() => Int, { nullable: true, description: 'The seed of its random draws, if it makes any.' })
  seed(@Root() run: RunRow): number | null {
    return (run.parameters as { seed?: number }).seed ?? null;
  }

  @FieldResolver(() => [RunInput], { description: 'What its result depends on.' })
  inputs(@Root() run: RunRow): RunInput[] {
    return Object.entries(run.inputs as Record<string, string>).map(([name, hash]) => ({ name, hash }));
  }

  @FieldResolver(() => Boolean, { description: 'Whether its inputs or its method have changed since.' })
  outOfDate(@Root() run: RunRow, @Ctx() { db }: Context): Promise<boolean> {
    return isOutOfDate(db, run);
  }

  @Access('edit')
  @Mutation(() => RunPayload, { description: 'Stops a run that has not ended. It leaves nothing behind.' })
  async runCancel(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The run's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<{ run: RunRow }> {
    if ((await findRun(context, project.id, id)).kind === erasureRun.name)
      throw new Refusal('An erasure cannot be stopped.', 'Wait for it to end.');
    await cancelRun(context.store, id);
    return { run: await findRun(context, project.id, id) };
  }

  @Access('edit')
  @Mutation(() => RunPayload, {
    description:
      "Restarts a failed or cancelled run. For one that is out of date, gives the run on today's data.",
  })
  async runRetry(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The run's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<{ run: RunRow }> {
    const run = await findRun(context, project.id, id);
    if (run.kind === erasureRun.name) await authorise(context, 'own', project.slug);
    return { run: await rerun(context.store, run) };
  }
}
