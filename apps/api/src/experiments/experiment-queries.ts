import { Task, type Transaction } from '@likeness/store/database';
import { chooserOf } from '@likeness/store/trials';
import { Arg, Args, Ctx, FieldResolver, ID, Resolver, Root } from 'type-graphql';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { byId, load } from '../graphql/load';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { Experiment, ExperimentConnection, ExperimentProgress } from './experiment';
import { experimentsById, findExperiment } from './find';

async function progressById(db: Transaction, ids: string[]): Promise<Map<string, ExperimentProgress>> {
  return byId(
    await db.$queryRaw<(ExperimentProgress & { id: string })[]>`
      SELECT experiment.id, count(person.id)::int AS participants, count("exclusionReason")::int AS excluded,
        coalesce(sum("trialCount"), 0)::int AS trials,
        (SELECT count(*)::int FROM "Pair" WHERE "pairSetId" = experiment."pairSetId") AS pairs
      FROM "Experiment" experiment LEFT JOIN "Participant" person ON person."experimentId" = experiment.id
      WHERE experiment.id = ANY(${ids}) GROUP BY experiment.id`,
  );
}

@Resolver(() => Project)
export class ProjectExperimentsResolver {
  @FieldResolver(() => ExperimentConnection, { description: 'Its experiments, by name.' })
  experiments(
    @Root() { id: projectId }: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('task', () => Task, { nullable: true, description: 'Only those of this task.' }) task: Task | null,
    @Arg('search', () => String, { nullable: true, description: 'Only those whose name holds this text.' })
    search: string | null,
    @Ctx() { db }: Context,
  ): Page<Experiment> {
    const where = {
      projectId,
      task: task ?? undefined,
      name: { contains: search ?? undefined, mode: 'insensitive' as const },
    };
    return paged(
      page,
      (range) => db.experiment.findMany({ where, orderBy: { name: 'asc' }, ...range }),
      () => db.experiment.count({ where }),
    );
  }

  @FieldResolver(() => Experiment, { description: 'One of its experiments.' })
  experiment(
    @Root() project: Project,
    @Arg('id', () => ID, { description: "The experiment's id." }) id: string,
    @Ctx() { db }: Context,
  ): Promise<Experiment> {
    return findExperiment(db, project.id, id);
  }
}

@Resolver(() => Experiment)
export class ExperimentResolver {
  @FieldResolver(() => ExperimentProgress, { description: 'How much data it holds. Cheap enough to poll.' })
  progress(@Root() { id }: Experiment, @Ctx() context: Context): Promise<ExperimentProgress | undefined> {
    return load(context, progressById, id);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'The algorithm whose scores chose its pairs, and which gets no verdict on them.',
  })
  async chosenBy(@Root() { id }: Experiment, @Ctx() context: Context): Promise<string | null> {
    const experiment = await load(context, experimentsById, id);
    return experiment ? chooserOf(experiment) : null;
  }
}
