import type { Transaction } from '@likeness/store/database';
import { scorePhotosRun, type ScorePhotosResult } from '@likeness/store/run-kinds';
import { requestRun, resultOf, withoutResult, type RunRow } from '@likeness/store/runs';
import type { NamedScoreSet } from '@likeness/store/scores';
import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Int,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import { Access, InProject } from '../access/decorators';
import { Attribute } from '../graphql/attributes';
import { connectionOf, PageArgs, paged, type Page } from '../graphql/connection';
import { byId, load } from '../graphql/load';
import { Project } from '../projects/project';
import { analysisFrom, analysisOf, type Analysis } from '../runs/analysis';
import { findRun } from '../runs/find-run';
import { RunPayload } from '../runs/run';
import { scoreSetOf } from '../scores/load-score-sets';
import { ScoreSet } from '../scores/score-set';
import type { Context } from '../server/context';
import { MatcherChoice } from './matcher';
import { parseOnPhotos } from './parameters';

@InputType({ description: 'What to score. By default every photo meets every other.' })
class MatcherRunInput extends MatcherChoice {
  @Field(() => [ID], {
    nullable: true,
    description: 'The probe photos. By default, all that are not targets.',
  })
  probes?: string[] | null;

  @Field(() => [ID], { nullable: true, description: 'The target photos.' })
  targets?: string[] | null;

  @Field(() => Attribute, { nullable: true, description: 'Only photos with this attribute are targets.' })
  targetsWith?: Attribute | null;

  @Field(() => Int, { nullable: true, description: "Draws this many of each person's photos as targets." })
  targetsPerPerson?: number | null;

  @Field(() => Boolean, {
    nullable: true,
    description: "Whether each person's targets are enrolled as one average.",
  })
  averageTargets?: boolean | null;
}

@ObjectType({ description: 'The score set that a built-in matcher made.' })
class MatcherScores {
  @Field(() => ID, { description: "The score set's id." })
  scoreSetId!: string;

  @Field(() => String, { description: "Its algorithm's name." })
  algorithm!: string;

  @Field(() => Int, { description: 'How many probes it holds.' })
  probes!: number;

  @Field(() => Int, { description: 'How many targets it holds.' })
  targets!: number;

  @Field(() => [String], { description: 'Who was left out, and why.' })
  warnings!: string[];
}

async function scoreSetsById(
  db: Transaction,
  ids: string[],
): Promise<Map<string, { projectId: string | null }>> {
  return byId(
    await db.scoreSet.findMany({ where: { id: { in: ids } }, select: { id: true, projectId: true } }),
  );
}

const MatcherScoresAnalysis = analysisOf(MatcherScores, 'MatcherScores');
const MatcherScoresConnection = connectionOf(MatcherScoresAnalysis, 'MatcherScoresAnalysis');

@Resolver(() => MatcherScores)
export class MatcherScoresResolver {
  @FieldResolver(() => ScoreSet, {
    nullable: true,
    description: 'The score set, unless it has been deleted.',
  })
  async scoreSet(
    @Root() { scoreSetId: id }: MatcherScores,
    @Ctx() context: Context,
  ): Promise<NamedScoreSet | null> {
    const projectId = (await load(context, scoreSetsById, id))?.projectId;
    return projectId ? scoreSetOf(context, projectId, id) : null;
  }
}

@Resolver(() => Project)
export class MatcherResolver {
  @FieldResolver(() => MatcherScoresConnection, {
    description: 'Runs of the built-in matchers, newest first.',
  })
  matcherRuns(
    @Root() { id: projectId }: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() context: Context,
  ): Page<Analysis<ScorePhotosResult>> {
    const where = { projectId, kind: scorePhotosRun.name };
    return paged(
      page,
      async (range) => {
        const runs = await context.db.run.findMany({
          where,
          omit: withoutResult,
          orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
          ...range,
        });
        return runs.map((run) => analysisFrom(context, scorePhotosRun, run));
      },
      () => context.db.run.count({ where }),
    );
  }

  @FieldResolver(() => MatcherScoresAnalysis, {
    description: 'One run of a built-in matcher, and what it made.',
  })
  async matcherScores(
    @Root() project: Project,
    @Arg('run', () => ID, { description: 'The id of the run that `matcherRun` gave.' }) id: string,
    @Ctx() context: Context,
  ): Promise<Analysis<ScorePhotosResult>> {
    return analysisFrom(context, scorePhotosRun, await findRun(context, project.id, id));
  }

  @Access('edit')
  @Mutation(() => RunPayload, {
    description: "Turns the project's photos or averages into an ordinary score set.",
  })
  async matcherRun(
    @InProject() project: Project,
    @Arg('input', () => MatcherRunInput, {
      nullable: true,
      description: 'By default, PCA on every pair of photos.',
    })
    input: MatcherRunInput | null,
    @Ctx() { store, db }: Context,
  ): Promise<{ run: RunRow }> {
    const { matcherScoresParameters } = await import('@likeness/analyses/matcher-scores');
    const parameters = parseOnPhotos(matcherScoresParameters, input);
    const request = (): Promise<RunRow> =>
      requestRun(store, project.id, scorePhotosRun, parameters, { again: true });
    const run = await request();
    const made = await resultOf(db, scorePhotosRun, run);
    if (!made || (await db.scoreSet.count({ where: { id: made.scoreSetId } })) > 0) return { run };
    // Its scores have been deleted, so the stored run is no answer.
    await db.run.deleteMany({ where: { id: run.id } });
    return { run: await request() };
  }
}
