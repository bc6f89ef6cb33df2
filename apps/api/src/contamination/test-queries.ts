import type { MatcherKind } from '@likeness/faces/matchers';
import type {
  ContaminationRun,
  ContaminationSuite as SuiteRow,
  ContaminationTest as TestRow,
  Transaction,
} from '@likeness/store/database';
import { missingFrom } from '@likeness/store/contamination';
import { contaminationRun } from '@likeness/store/run-kinds';
import { Arg, Args, Ctx, FieldResolver, ID, Resolver, Root } from 'type-graphql';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { byId, load } from '../graphql/load';
import { type Identity, IdentityConnection } from '../identities/identity';
import { MatcherEnum } from '../matchers/matcher';
import { Project } from '../projects/project';
import type { Analysis } from '../runs/analysis';
import { loadAnalysis } from '../runs/load-run';
import type { Context } from '../server/context';
import { findTest, parseTest, type TestParameters } from './saved-tests';
import { ContaminationSuite } from './suite';
import {
  ContaminationAnalysis,
  ContaminationOutcome,
  ContaminationParameters,
  ContaminationTest,
  ContaminationTestConnection,
} from './test';

async function runsOfTests(db: Transaction, ids: string[]): Promise<Map<string, ContaminationRun[]>> {
  const runs = await db.contaminationRun.findMany({
    where: { testId: { in: ids } },
    orderBy: { matcher: 'asc' },
  });
  return Map.groupBy(runs, ({ testId }) => testId);
}

async function suitesById(db: Transaction, ids: string[]): Promise<Map<string, SuiteRow>> {
  return byId(await db.contaminationSuite.findMany({ where: { id: { in: ids } } }));
}

@Resolver(() => Project)
export class ProjectContaminationResolver {
  @FieldResolver(() => ContaminationTestConnection, { description: 'Its contamination tests, oldest first.' })
  contaminationTests(
    @Root() { id: projectId }: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('suite', () => ID, { nullable: true, description: 'Only those in this suite.' })
    suiteId: string | null,
    @Ctx() { db }: Context,
  ): Page<TestRow> {
    const where = { projectId, suiteId: suiteId ?? undefined };
    return paged(
      page,
      (range) =>
        db.contaminationTest.findMany({ where, orderBy: [{ createdAt: 'asc' }, { id: 'asc' }], ...range }),
      () => db.contaminationTest.count({ where }),
    );
  }

  @FieldResolver(() => IdentityConnection, {
    description: 'People to build a test from: those with pictures, the most photographed first.',
  })
  mostPhotographed(
    @Root() { id: projectId }: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { db }: Context,
  ): Page<Identity> {
    const where = { projectId, photos: { some: { fileId: { not: null } } } };
    return paged(
      page,
      (range) =>
        db.identity.findMany({ where, orderBy: [{ photos: { _count: 'desc' } }, { name: 'asc' }], ...range }),
      () => db.identity.count({ where }),
    );
  }

  @FieldResolver(() => ContaminationParameters, {
    description: 'What a contamination test does unless told otherwise.',
  })
  contaminationDefaults(): Promise<TestParameters> {
    return parseTest({});
  }

  @FieldResolver(() => ContaminationTest, { description: 'One of its contamination tests.' })
  contaminationTest(
    @Root() project: Project,
    @Arg('id', () => ID, { description: "The test's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<TestRow> {
    return findTest(context, project.id, id);
  }
}

@Resolver(() => ContaminationTest)
export class ContaminationTestResolver {
  @FieldResolver(() => ContaminationSuite, { nullable: true, description: 'The suite that it is in.' })
  async suite(@Root() { suiteId }: TestRow, @Ctx() context: Context): Promise<SuiteRow | undefined> {
    return suiteId ? load(context, suitesById, suiteId) : undefined;
  }

  @FieldResolver(() => [ID], {
    description:
      'People and photos that it names which have since been deleted, excluded or reassigned. It cannot run until they are taken out.',
  })
  missing(@Root() { projectId, parameters }: TestRow, @Ctx() { db }: Context): Promise<string[]> {
    return missingFrom(db, projectId, parameters as TestParameters);
  }

  @FieldResolver(() => ContaminationAnalysis, {
    nullable: true,
    description: 'Null until it has been run as it now stands.',
  })
  async analysis(
    @Root() { id, parameters }: TestRow,
    @Arg('matcher', () => MatcherEnum, { nullable: true, description: 'By default, its own.' })
    asked: MatcherKind | null,
    @Ctx() context: Context,
  ): Promise<Analysis<unknown> | null> {
    const wanted = asked ?? (parameters as TestParameters).matcher;
    const runs = await load(context, runsOfTests, id);
    return loadAnalysis(context, contaminationRun, runs?.find(({ matcher }) => matcher === wanted)?.runId);
  }

  @FieldResolver(() => [ContaminationOutcome], {
    description: 'One for each matcher that it has been run with.',
  })
  async outcomes(@Root() { id }: TestRow, @Ctx() context: Context): Promise<ContaminationOutcome[]> {
    const runs = (await load(context, runsOfTests, id)) ?? [];
    return runs.map(({ matcher, runId }) => ({
      matcher: matcher as MatcherKind,
      analysis: loadAnalysis(context, contaminationRun, runId),
    }));
  }
}
