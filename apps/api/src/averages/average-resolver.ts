import { standingsOf, type Standing } from '@likeness/store/averages';
import type { Transaction } from '@likeness/store/database';
import { updateAveragesRun } from '@likeness/store/run-kinds';
import { withoutResult, type RunRow } from '@likeness/store/runs';
import { rollup } from 'd3-array';
import { Arg, Args, Ctx, FieldResolver, ID, Int, Resolver, Root } from 'type-graphql';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { byId, load } from '../graphql/load';
import { identitiesById, Identity } from '../identities/identity';
import { Project } from '../projects/project';
import { Run } from '../runs/run';
import type { Context } from '../server/context';
import { found } from '../server/refusal';
import { Average, AverageConnection, Drawing } from './average';

async function averagesByPerson(db: Transaction, ids: string[]): Promise<Map<string, Average>> {
  const averages = await db.average.findMany({ where: { identityId: { in: ids } } });
  return new Map(averages.map((average) => [average.identityId as string, average]));
}

async function drawingsByAverage(
  db: Transaction,
  ids: string[],
): Promise<Map<string, Omit<Drawing, 'projectId'>>> {
  const drawings = await db.drawing.findMany({ where: { averageId: { in: ids } } });
  return new Map(drawings.map((drawing) => [drawing.averageId, drawing]));
}

async function standings(db: Transaction, ids: string[]): Promise<Map<string, Standing>> {
  return byId(await standingsOf(db, ids));
}

async function chosenPhotos(db: Transaction, ids: string[]): Promise<Map<string, string[]>> {
  const rows = await db.averagePhoto.findMany({ where: { averageId: { in: ids } } });
  return rollup(
    rows,
    (each) => each.map(({ photoId }) => photoId),
    ({ averageId }) => averageId,
  );
}

async function chosenPeople(db: Transaction, ids: string[]): Promise<Map<string, Identity[]>> {
  const rows = await db.averagePerson.findMany({
    where: { averageId: { in: ids } },
    include: { identity: true },
    orderBy: { identity: { name: 'asc' } },
  });
  return rollup(
    rows,
    (each) => each.map(({ identity }) => identity),
    ({ averageId }) => averageId,
  );
}

async function latestUpdates(db: Transaction, projectIds: string[]): Promise<Map<string, RunRow>> {
  const runs = projectIds.map((projectId) =>
    db.run.findFirst({
      where: { projectId, kind: updateAveragesRun.name, parentId: null, status: { not: 'SUCCEEDED' } },
      orderBy: { createdAt: 'desc' },
      omit: withoutResult,
    }),
  );
  return new Map((await Promise.all(runs)).flatMap((run) => (run ? [[run.projectId, run]] : [])));
}

@Resolver(() => Project)
export class ProjectAveragesResolver {
  @FieldResolver(() => AverageConnection, { description: 'Its saved averages, by name.' })
  averages(
    @Root() project: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { db }: Context,
  ): Page<Average> {
    const where = { projectId: project.id, identityId: null };
    return paged(
      page,
      (range) => db.average.findMany({ where, orderBy: { name: 'asc' }, ...range }),
      () => db.average.count({ where }),
    );
  }

  @FieldResolver(() => Average, { description: 'One of its averages.' })
  async average(
    @Root() { id: projectId }: Project,
    @Arg('id', () => ID, { description: "The average's id." }) id: string,
    @Ctx() { db }: Context,
  ): Promise<Average> {
    return found(await db.average.findUnique({ where: { id, projectId } }), 'average');
  }
}

@Resolver(() => Identity)
export class IdentityAverageResolver {
  @FieldResolver(() => Average, {
    nullable: true,
    description: 'The average of their photos, which keeps itself up to date.',
  })
  average(@Root() { id }: Identity, @Ctx() context: Context): Promise<Average | undefined> {
    return load(context, averagesByPerson, id);
  }
}

@Resolver(() => Average)
export class AverageResolver {
  @FieldResolver(() => Identity, { nullable: true, description: 'Whose own average it is.' })
  identity(@Root() { identityId }: Average, @Ctx() context: Context): Promise<Identity | undefined> | null {
    return identityId === null ? null : load(context, identitiesById, identityId);
  }

  @FieldResolver(() => [ID], {
    description: 'The photos that were chosen for it, if it is of chosen photos.',
  })
  async chosenPhotoIds(@Root() { id }: Average, @Ctx() context: Context): Promise<string[]> {
    return (await load(context, chosenPhotos, id)) ?? [];
  }

  @FieldResolver(() => [Identity], { description: 'Its people, if it is of a group. Each counts equally.' })
  async people(@Root() { id }: Average, @Ctx() context: Context): Promise<Identity[]> {
    return (await load(context, chosenPeople, id)) ?? [];
  }

  @FieldResolver(() => Drawing, {
    nullable: true,
    description: 'Null until it is drawn, and while it has no photos.',
  })
  async drawing(@Root() { id, projectId }: Average, @Ctx() context: Context): Promise<Drawing | undefined> {
    const drawing = await load(context, drawingsByAverage, id);
    return drawing && { ...drawing, projectId };
  }

  @FieldResolver(() => Int, {
    description: 'How many photos it could use. Copies, and rarer schemes, are then left out.',
  })
  async usablePhotoCount(@Root() { id }: Average, @Ctx() context: Context): Promise<number> {
    return (await load(context, standings, id))?.photoCount ?? 0;
  }

  @FieldResolver(() => Boolean, { description: 'False from a change to its photos until it is drawn again.' })
  async upToDate(@Root() { id }: Average, @Ctx() context: Context): Promise<boolean> {
    return (await load(context, standings, id))?.upToDate ?? true;
  }

  @FieldResolver(() => Run, {
    nullable: true,
    description: 'While it is not up to date, the run that is to draw it.',
  })
  async update(@Root() average: Average, @Ctx() context: Context): Promise<RunRow | undefined> {
    return (await this.upToDate(average, context))
      ? undefined
      : load(context, latestUpdates, average.projectId);
  }
}
