import type { PairSet as PairSetRow, Transaction } from '@likeness/store/database';
import { findPairSet } from '@likeness/store/pairs';
import type { NamedScoreSet } from '@likeness/store/scores';
import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Resolver, Root } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { load } from '../graphql/load';
import { nameSchema } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import { Project } from '../projects/project';
import { scoreSetOf } from '../scores/load-score-sets';
import { ScoreSet } from '../scores/score-set';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';
import { PairSet, PairSetConnection, PairSetPayload } from './pair-set';

async function pairCounts(db: Transaction, ids: string[]): Promise<Map<string, number>> {
  const groups = await db.pair.groupBy({
    by: ['pairSetId'],
    where: { pairSetId: { in: ids } },
    _count: true,
  });
  return new Map(groups.map((group) => [group.pairSetId, group._count]));
}

@Resolver(() => Project)
export class ProjectPairSetsResolver {
  @FieldResolver(() => PairSetConnection, { description: 'Its pair sets, newest first.' })
  pairSets(
    @Root() { id: projectId }: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('search', () => String, { nullable: true, description: 'Only those whose name holds this.' })
    search: string | null,
    @Ctx() { db }: Context,
  ): Page<PairSetRow> {
    const where = { projectId, name: { contains: search ?? undefined, mode: 'insensitive' as const } };
    return paged(
      page,
      (range) => db.pairSet.findMany({ where, orderBy: [{ createdAt: 'desc' }, { id: 'asc' }], ...range }),
      () => db.pairSet.count({ where }),
    );
  }

  @FieldResolver(() => PairSet, { description: 'One of its pair sets.' })
  pairSet(
    @Root() project: Project,
    @Arg('id', () => ID, { description: "The pair set's id." }) id: string,
    @Ctx() { db }: Context,
  ): Promise<PairSetRow> {
    return findPairSet(db, project.id, id);
  }
}

@Resolver(() => PairSet)
export class PairSetResolver {
  @FieldResolver(() => Int, { description: 'How many pairs it holds.' })
  async pairCount(@Root() { id }: PairSet, @Ctx() context: Context): Promise<number> {
    return (await load(context, pairCounts, id)) ?? 0;
  }

  @FieldResolver(() => ScoreSet, {
    nullable: true,
    description: 'The scores that chose it, if they are still held.',
  })
  async chosenBy(
    @Root() { projectId, chosenById }: PairSetRow,
    @Ctx() context: Context,
  ): Promise<NamedScoreSet | null> {
    return projectId && chosenById ? scoreSetOf(context, projectId, chosenById) : null;
  }

  @Access('edit')
  @Mutation(() => PairSetPayload, { description: 'Renames a pair set.' })
  async pairSetUpdate(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The pair set's id." }) id: string,
    @Arg('name', () => String, { description: 'Its new name.' }) name: string,
    @Ctx() { db }: Context,
  ): Promise<{ pairSet: PairSetRow }> {
    await findPairSet(db, project.id, id);
    const data = parseInput(z.object({ name: nameSchema }), { name });
    return { pairSet: await db.pairSet.update({ where: { id }, data }) };
  }

  @Access('edit')
  @Mutation(() => Payload, { description: 'Deletes a pair set that no experiment uses.' })
  async pairSetDelete(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The pair set's id." }) id: string,
    @Ctx() { db }: Context,
  ): Promise<void> {
    await findPairSet(db, project.id, id);
    const { count } = await db.pairSet.deleteMany({ where: { id, experiments: { none: {} } } });
    if (count === 0) throw new Refusal('An experiment uses these pairs.', 'Delete the experiment first.');
  }
}
