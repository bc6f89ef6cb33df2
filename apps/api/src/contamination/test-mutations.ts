import type { MatcherKind } from '@likeness/faces/matchers';
import { withNames } from '@likeness/store/contamination';
import type { Prisma, ContaminationTest as TestRow } from '@likeness/store/database';
import { hashOf } from '@likeness/store/runs';
import { Arg, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import { Access, InProject } from '../access/decorators';
import { labelSchema, refuseTaken } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import { MatcherEnum } from '../matchers/matcher';
import type { Project } from '../projects/project';
import type { Context } from '../server/context';
import { findSuite, findTest, parseTest, runTests, type TestParameters } from './saved-tests';
import { type ContaminationParameters, ContaminationTestInput, ContaminationTestPayload } from './test';

const TEST_ID = { description: "The test's id." };
const refuseName = refuseTaken('contamination test');

type Saved = Promise<{ contaminationTest: TestRow }>;

async function checked(
  { db }: Context,
  projectId: string,
  input: ContaminationParameters,
): Promise<TestParameters> {
  const parameters = await parseTest(input);
  await withNames(db, projectId, parameters);
  return parameters;
}

async function suiteIdOf(
  context: Context,
  projectId: string,
  { suite }: ContaminationTestInput,
): Promise<string | null | undefined> {
  return suite == null ? suite : (await findSuite(context, projectId, suite)).id;
}

function designOf(parameters: unknown): string {
  return hashOf({ ...(parameters as object), matcher: null });
}

@Resolver()
export class ContaminationTestMutations {
  @Access('edit')
  @Mutation(() => ContaminationTestPayload, { description: 'Saves a test, without running it.' })
  async contaminationTestCreate(
    @InProject() { id: projectId }: Project,
    @Arg('input', () => ContaminationTestInput, { description: 'It needs a name.' })
    input: ContaminationTestInput,
    @Ctx() context: Context,
  ): Saved {
    const data = {
      ...parseInput(labelSchema, input),
      projectId,
      suiteId: await suiteIdOf(context, projectId, input),
      parameters: await checked(context, projectId, input.parameters ?? {}),
    };
    return { contaminationTest: await context.db.contaminationTest.create({ data }).catch(refuseName) };
  }

  @Access('edit')
  @Mutation(() => ContaminationTestPayload, { description: 'Changes a test, without running it.' })
  async contaminationTestUpdate(
    @InProject() { id: projectId }: Project,
    @Arg('id', () => ID, TEST_ID) id: string,
    @Arg('input', () => ContaminationTestInput, { description: 'What to change.' })
    input: ContaminationTestInput,
    @Ctx() context: Context,
  ): Saved {
    const before = await findTest(context, projectId, id);
    const parameters = input.parameters ? await checked(context, projectId, input.parameters) : undefined;
    const redesigned = parameters && designOf(parameters) !== designOf(before.parameters);
    const data = {
      ...parseInput(labelSchema.partial(), input),
      suiteId: await suiteIdOf(context, projectId, input),
      parameters,
      ...(redesigned && { runs: { deleteMany: {} } }),
    };
    return {
      contaminationTest: await context.db.contaminationTest.update({ where: { id }, data }).catch(refuseName),
    };
  }

  @Access('edit')
  @Mutation(() => ContaminationTestPayload, {
    description: 'Copies a test, with its results, into the same suite.',
  })
  async contaminationTestCopy(
    @InProject() { id: projectId }: Project,
    @Arg('id', () => ID, TEST_ID) id: string,
    @Arg('name', () => String, { nullable: true, description: 'By default, its name with a number.' })
    given: string | null,
    @Ctx() context: Context,
  ): Saved {
    const { db } = context;
    const { name, notes, suiteId, parameters } = await findTest(context, projectId, id);
    const stem = name.replace(/ \(\d+\)$/, '').slice(0, 190);
    let number = 2;
    while (await db.contaminationTest.count({ where: { projectId, name: `${stem} (${number})` } })) number++;
    const runs = await db.contaminationRun.findMany({ where: { testId: id }, omit: { testId: true } });
    const data = {
      ...parseInput(labelSchema, { name: given ?? `${stem} (${number})`, notes }),
      projectId,
      suiteId,
      parameters: parameters as Prisma.InputJsonValue,
      runs: { create: runs },
    };
    return { contaminationTest: await db.contaminationTest.create({ data }).catch(refuseName) };
  }

  @Access('edit')
  @Mutation(() => ContaminationTestPayload, { description: "Runs a test from its seed, on today's photos." })
  async contaminationTestRun(
    @InProject() project: Project,
    @Arg('id', () => ID, TEST_ID) id: string,
    @Arg('matcher', () => MatcherEnum, {
      nullable: true,
      description: 'By default, its own. Results of other matchers are kept.',
    })
    matcher: MatcherKind | null,
    @Ctx() context: Context,
  ): Saved {
    const contaminationTest = await findTest(context, project.id, id);
    await runTests(context, [contaminationTest], matcher);
    return { contaminationTest };
  }

  @Access('edit')
  @Mutation(() => Payload, { description: 'Deletes a test.' })
  async contaminationTestDelete(
    @InProject() project: Project,
    @Arg('id', () => ID, TEST_ID) id: string,
    @Ctx() context: Context,
  ): Promise<void> {
    await findTest(context, project.id, id);
    await context.db.contaminationTest.deleteMany({ where: { id } });
  }
}
