import type { MatcherKind } from '@likeness/faces/matchers';
import type { ContaminationSuite as SuiteRow } from '@likeness/store/database';
import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { Access, InProject } from '../access/decorators';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { labelSchema, refuseTaken } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import { MatcherEnum } from '../matchers/matcher';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { findSuite, runTests } from './saved-tests';
import { ContaminationSuiteConnection, ContaminationSuiteInput, ContaminationSuitePayload } from './suite';

const SUITE_ID = { description: "The suite's id." };

type Saved = Promise<{ contaminationSuite: SuiteRow }>;

@Resolver(() => Project)
export class ContaminationSuiteResolver {
  @FieldResolver(() => ContaminationSuiteConnection, {
    description: 'Its suites of contamination tests, by name.',
  })
  contaminationSuites(
    @Root() { id: projectId }: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { db }: Context,
  ): Page<SuiteRow> {
    const where = { projectId };
    return paged(
      page,
      (range) => db.contaminationSuite.findMany({ where, orderBy: { name: 'asc' }, ...range }),
      () => db.contaminationSuite.count({ where }),
    );
  }

  @Access('edit')
  @Mutation(() => ContaminationSuitePayload, { description: 'Makes an empty suite.' })
  async contaminationSuiteCreate(
    @InProject() project: Project,
    @Arg('input', () => ContaminationSuiteInput, { description: 'It needs a name.' })
    input: ContaminationSuiteInput,
    @Ctx() { db }: Context,
  ): Saved {
    const data = { ...parseInput(labelSchema, input), projectId: project.id };
    return { contaminationSuite: await db.contaminationSuite.create({ data }).catch(refuseTaken('suite')) };
  }

  @Access('edit')
  @Mutation(() => ContaminationSuitePayload, { description: "Changes a suite's name or notes." })
  async contaminationSuiteUpdate(
    @InProject() project: Project,
    @Arg('id', () => ID, SUITE_ID) id: string,
    @Arg('input', () => ContaminationSuiteInput, { description: 'What to change.' })
    input: ContaminationSuiteInput,
    @Ctx() context: Context,
  ): Saved {
    await findSuite(context, project.id, id);
    const data = parseInput(labelSchema.partial(), input);
    return {
      contaminationSuite: await context.db.contaminationSuite
        .update({ where: { id }, data })
        .catch(refuseTaken('suite')),
    };
  }

  @Access('edit')
  @Mutation(() => ContaminationSuitePayload, { description: 'Runs every test in a suite.' })
  async contaminationSuiteRun(
    @InProject() project: Project,
    @Arg('id', () => ID, SUITE_ID) id: string,
    @Arg('matcher', () => MatcherEnum, { nullable: true, description: "By default, each test's own." })
    matcher: MatcherKind | null,
    @Ctx() context: Context,
  ): Saved {
    const contaminationSuite = await findSuite(context, project.id, id);
    const tests = await context.db.contaminationTest.findMany({
      where: { suiteId: id },
      orderBy: { createdAt: 'asc' },
    });
    await runTests(context, tests, matcher);
    return { contaminationSuite };
  }

  @Access('edit')
  @Mutation(() => Payload, { description: 'Deletes a suite. Its tests are kept.' })
  async contaminationSuiteDelete(
    @InProject() project: Project,
    @Arg('id', () => ID, SUITE_ID) id: string,
    @Ctx() context: Context,
  ): Promise<void> {
    await findSuite(context, project.id, id);
    await context.db.contaminationSuite.deleteMany({ where: { id } });
  }
}
