import { sweepRun } from '@likeness/store/run-kinds';
import { requestRun } from '@likeness/store/runs';
import type { NamedScoreSet } from '@likeness/store/scores';
import { Arg, Args, Ctx, Field, FieldResolver, ID, InputType, Mutation, Resolver, Root } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { nameSchema, noteSchema, refuseTaken } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { found } from '../server/refusal';
import { Algorithm, AlgorithmConnection, AlgorithmPayload } from './algorithm';
import { scoreSetsOf } from './load-score-sets';
import { ScoreSet } from './score-set';

@InputType({ description: "An algorithm's details. Whatever is left out stays as it is." })
class AlgorithmInput {
  @Field(() => String, { nullable: true, description: 'Its name.' })
  name!: string | null;

  @Field(() => String, { nullable: true, description: 'Notes on it.' })
  description!: string | null;
}

const details = z.object({ name: nameSchema, description: noteSchema }).partial();

async function findAlgorithm({ db }: Context, projectId: string, id: string): Promise<Algorithm> {
  return found(await db.algorithm.findUnique({ where: { id, projectId } }), 'algorithm');
}

@Resolver(() => Project)
export class ProjectAlgorithmsResolver {
  @FieldResolver(() => AlgorithmConnection, { description: 'Its algorithms, oldest first.' })
  algorithms(
    @Root() { id: projectId }: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('search', () => String, { nullable: true, description: 'Only those whose name holds this.' })
    search: string | null,
    @Ctx() { db }: Context,
  ): Page<Algorithm> {
    const where = { projectId, name: { contains: search ?? undefined, mode: 'insensitive' as const } };
    return paged(
      page,
      (range) => db.algorithm.findMany({ where, orderBy: [{ createdAt: 'asc' }, { name: 'asc' }], ...range }),
      () => db.algorithm.count({ where }),
    );
  }

  @FieldResolver(() => Algorithm, { description: 'One of its algorithms.' })
  algorithm(
    @Root() project: Project,
    @Arg('id', () => ID, { description: "The algorithm's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<Algorithm> {
    return findAlgorithm(context, project.id, id);
  }
}

@Resolver(() => Algorithm)
export class AlgorithmResolver {
  @FieldResolver(() => [ScoreSet], { description: 'Its score sets.' })
  async scoreSets(@Root() { id, projectId }: Algorithm, @Ctx() context: Context): Promise<NamedScoreSet[]> {
    return (await scoreSetsOf(context, projectId)).filter((set) => set.algorithmId === id);
  }

  @Access('edit')
  @Mutation(() => AlgorithmPayload, { description: 'Renames an algorithm, or changes its notes.' })
  async algorithmUpdate(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The algorithm's id." }) id: string,
    @Arg('input', () => AlgorithmInput, { description: 'What to change.' }) input: AlgorithmInput,
    @Ctx() context: Context,
  ): Promise<{ algorithm: Algorithm }> {
    await findAlgorithm(context, project.id, id);
    const updating = context.db.algorithm.update({ where: { id }, data: parseInput(details, input) });
    return { algorithm: await updating.catch(refuseTaken('algorithm')) };
  }

  @Access('edit')
  @Mutation(() => Payload, { description: 'Deletes an algorithm with all its scores.' })
  async algorithmDelete(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The algorithm's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<void> {
    await findAlgorithm(context, project.id, id);
    await context.db.algorithm.delete({ where: { id } });
    await requestRun(context.store, project.id, sweepRun, {});
  }
}
