import type { Direction } from '@likeness/store/database';
import { sweepRun } from '@likeness/store/run-kinds';
import { requestRun } from '@likeness/store/runs';
import { findScoreSets, type NamedScoreSet } from '@likeness/store/scores';
import { Arg, Args, Ctx, Field, FieldResolver, ID, InputType, Mutation, Resolver, Root } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { nameSchema } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { scoreSetOf, scoreSetsOf } from './load-score-sets';
import { DirectionEnum, ScoreSet, ScoreSetConnection, ScoreSetPayload } from './score-set';

@InputType({ description: "A score set's details. Whatever is left out stays as it is." })
class ScoreSetInput {
  @Field(() => String, { nullable: true, description: 'Its own name.' })
  name!: string | null;

  @Field(() => DirectionEnum, { nullable: true, description: 'What its scores are.' })
  direction!: Direction | null;

  @Field(() => String, {
    nullable: true,
    description: 'The name of the algorithm to move it to, which is made if it is new.',
  })
  algorithm!: string | null;
}

const details = z
  .object({ name: nameSchema, direction: z.enum(['similarity', 'distance']), algorithm: nameSchema })
  .partial();

@Resolver(() => Project)
export class ProjectScoreSetsResolver {
  @FieldResolver(() => ScoreSetConnection, { description: 'Its score sets, by label.' })
  async scoreSets(
    @Root() project: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('search', () => String, { nullable: true, description: 'Only those whose label holds this.' })
    search: string | null,
    @Ctx() context: Context,
  ): Promise<Page<NamedScoreSet>> {
    const all = await scoreSetsOf(context, project.id);
    const sets = all.filter(({ label }) => label.toLowerCase().includes(search?.toLowerCase() ?? ''));
    return paged(
      page,
      async ({ skip, take }) => sets.slice(skip, skip + take),
      async () => sets.length,
    );
  }

  @FieldResolver(() => ScoreSet, { description: 'One of its score sets.' })
  scoreSet(
    @Root() project: Project,
    @Arg('id', () => ID, { description: "The score set's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<NamedScoreSet> {
    return scoreSetOf(context, project.id, id);
  }
}

@Resolver(() => ScoreSet)
export class ScoreSetResolver {
  @FieldResolver(() => [String], {
    description: 'The files that GET /api/projects/SLUG/score-sets/ID/FILE gives.',
  })
  exports(@Root() { layout, hasPhotoLists, maskFileId }: NamedScoreSet): string[] {
    if (layout === 'list') return ['scores.csv'];
    const sigsets = hasPhotoLists ? ['probes.xml', 'targets.xml'] : [];
    return ['scores.csv', 'scores.mtx', ...sigsets, ...(maskFileId ? ['scores.mask'] : [])];
  }

  @Access('edit')
  @Mutation(() => ScoreSetPayload, { description: "Changes a score set's name, direction or algorithm." })
  async scoreSetUpdate(
    @InProject() { id: projectId }: Project,
    @Arg('id', () => ID, { description: "The score set's id." }) id: string,
    @Arg('input', () => ScoreSetInput, { description: 'What to change.' }) input: ScoreSetInput,
    @Ctx() context: Context,
  ): Promise<{ scoreSet: NamedScoreSet }> {
    const set = await scoreSetOf(context, projectId, id);
    const { algorithm = set.algorithm.name, ...data } = parseInput(details, input);
    const named = { projectId, name: algorithm };
    await context.db.$transaction([
      context.db.scoreSet.update({
        where: { id },
        data: {
          ...data,
          algorithm: { connectOrCreate: { where: { projectId_name: named }, create: named } },
        },
      }),
      context.db.algorithm.deleteMany({ where: { projectId, scoreSets: { none: {} } } }),
    ]);
    return { scoreSet: (await findScoreSets(context.db, projectId, [id]))[0] };
  }

  @Access('edit')
  @Mutation(() => Payload, { description: 'Deletes a score set, and its algorithm if that has no other.' })
  async scoreSetDelete(
    @InProject() { id: projectId }: Project,
    @Arg('id', () => ID, { description: "The score set's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<void> {
    await scoreSetOf(context, projectId, id);
    await context.db.$transaction([
      context.db.scoreSet.delete({ where: { id } }),
      context.db.algorithm.deleteMany({ where: { projectId, scoreSets: { none: {} } } }),
    ]);
    await requestRun(context.store, projectId, sweepRun, {});
  }
}
