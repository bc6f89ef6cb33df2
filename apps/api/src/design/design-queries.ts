import { Task, type Prisma, type Transaction } from '@likeness/store/database';
import { findDesigns, type StoredDesign } from '@likeness/store/design';
import { prepareStimuliRun } from '@likeness/store/run-kinds';
import { requestRun, type RunRow } from '@likeness/store/runs';
import { Arg, Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { findProjects } from '../access/project-for';
import { Experiment } from '../experiments/experiment';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { byId, load } from '../graphql/load';
import { PairConnection } from '../pairs/pair';
import { Project } from '../projects/project';
import { Run } from '../runs/run';
import type { Context } from '../server/context';
import { Design, DesignProgress } from './design';
import { DesignSettings } from './design-settings';
import { defaultSettings } from './settings-schema';

async function designsById(db: Transaction, ids: string[]): Promise<Map<string, StoredDesign>> {
  const designs = await findDesigns(db, { experimentId: { in: ids } });
  return new Map(designs.map((design) => [design.experimentId, design]));
}

async function progressById(db: Transaction, ids: string[]): Promise<Map<string, DesignProgress>> {
  return byId(
    await db.$queryRaw<(DesignProgress & { id: string })[]>`
      WITH lists AS (
        SELECT "experimentId" AS id, list, count("pairId")::int AS trials, (count(*) - count("pairId"))::int AS practice
        FROM "Presentation" WHERE "experimentId" = ANY(${ids}) GROUP BY 1, 2)
      SELECT design.id, count(person.id)::int AS begun,
        count(*) FILTER (WHERE person."trialCount" >= own.trials)::int AS finished,
        (SELECT coalesce(max(trials), 0) FROM lists WHERE id = design.id) AS "trialsEach",
        (SELECT coalesce(max(practice), 0) FROM lists WHERE id = design.id) AS "practiceTrials"
      FROM unnest(${ids}::text[]) AS design(id)
      LEFT JOIN "Sitting" sitting ON sitting."experimentId" = design.id
      LEFT JOIN "Participant" person ON person.id = sitting."participantId"
      LEFT JOIN lists own ON own.id = design.id AND own.list = sitting.list
      GROUP BY design.id`,
  );
}

async function editableProjects(
  _db: unknown,
  ids: string[],
  context: Context,
): Promise<Map<string, boolean>> {
  const projects = await findProjects(context, { where: { id: { in: ids } } });
  return new Map(projects.map(({ id, role }) => [id, role !== 'VIEWER']));
}

export function pairsNotShown({ experimentId, experiment }: StoredDesign): Prisma.PairWhereInput {
  return { pairSetId: experiment.pairSetId, presentations: { none: { experimentId } } };
}

export function prepareStimuli({ store }: Context, design: StoredDesign): Promise<RunRow> {
  const { experiment, revision } = design;
  return requestRun(store, experiment.projectId, prepareStimuliRun, { experiment: experiment.id, revision });
}

@Resolver(() => Project)
export class ProjectDesignResolver {
  @FieldResolver(() => DesignSettings, { description: 'The settings from which a new design starts.' })
  designDefaults(@Arg('task', () => Task, { description: 'Its task.' }) task: Task): DesignSettings {
    return defaultSettings(task);
  }
}

@Resolver(() => Experiment)
export class ExperimentDesignResolver {
  @FieldResolver(() => Design, { nullable: true, description: 'Null unless it is run in the browser.' })
  design(@Root() { id }: Experiment, @Ctx() context: Context): Promise<StoredDesign | undefined> {
    return load(context, designsById, id);
  }
}

@Resolver(() => Design)
export class DesignResolver {
  @FieldResolver(() => String, {
    nullable: true,
    description:
      "What participants open: a path alone unless the server has a public address. Null for a project's viewers, since it adds data.",
  })
  async link(@Root() { linkKey, experiment }: StoredDesign, @Ctx() context: Context): Promise<string | null> {
    if (!(await load(context, editableProjects, experiment.projectId))) return null;
    return `${context.settings.publicUrl?.origin ?? ''}/take?link=${linkKey}`;
  }

  @FieldResolver(() => Run, {
    nullable: true,
    description: 'The run that makes its images. Null once they are ready.',
  })
  async preparation(@Root() design: StoredDesign, @Ctx() context: Context): Promise<RunRow | null> {
    return design.positions === null ? prepareStimuli(context, design) : null;
  }

  @FieldResolver(() => DesignProgress, {
    description: 'How far participants have come. Cheap enough to poll.',
  })
  progress(@Root() design: StoredDesign, @Ctx() context: Context): Promise<DesignProgress | undefined> {
    return load(context, progressById, design.experimentId);
  }

  @FieldResolver(() => PairConnection, {
    description: 'Pairs that are not shown, because the project lacked a photo or has since deleted it.',
  })
  missingPairs(
    @Root() design: StoredDesign,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { db }: Context,
  ): Page<object> {
    const where = design.positions === null ? { id: { in: [] } } : pairsNotShown(design);
    return paged(
      page,
      (range) => db.pair.findMany({ where, orderBy: { id: 'asc' }, ...range }),
      () => db.pair.count({ where }),
    );
  }
}
