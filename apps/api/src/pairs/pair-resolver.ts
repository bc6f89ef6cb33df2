import type { Pair as PairRow, Prisma } from '@likeness/store/database';
import { Arg, Args, ArgsType, Ctx, Field, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { Attribute, attributesSchema, listAttributes } from '../graphql/attributes';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { found, Refusal } from '../server/refusal';
import { Pair, PairConnection, PairPayload } from './pair';
import { PairSet } from './pair-set';

@ArgsType()
class PairArgs extends PageArgs {
  @Field(() => Boolean, { nullable: true, description: 'Only match pairs, or only non-match pairs.' })
  same!: boolean | null;

  @Field(() => [Attribute], { nullable: true, description: 'Only pairs that have all of these.' })
  attributes!: Attribute[] | null;

  @Field(() => String, {
    nullable: true,
    description: 'Only pairs with this in their name, or in that of a photo or a person.',
  })
  search!: string | null;
}

const searched = ['name', 'probe', 'target', 'probeIdentity', 'targetIdentity'];

async function findPair({ db }: Context, projectId: string, id: string): Promise<PairRow> {
  const where = { id: /^\d{1,9}$/.test(id) ? Number(id) : 0, pairSet: { projectId } };
  return found(await db.pair.findUnique({ where }), 'pair');
}

@Resolver(() => PairSet)
export class PairSetPairsResolver {
  @FieldResolver(() => PairConnection, { description: 'Its pairs.' })
  pairs(
    @Root() { id }: PairSet,
    @Args(() => PairArgs) args: PairArgs,
    @Ctx() { db }: Context,
  ): Page<PairRow> {
    const { same, attributes, search } = args;
    const where: Prisma.PairWhereInput = {
      pairSetId: id,
      same: same ?? undefined,
      AND: attributes?.map(({ name, value }) => ({ attributes: { path: [name], equals: value } })),
      OR: search
        ? searched.map((column) => ({ [column]: { contains: search, mode: 'insensitive' } }))
        : undefined,
    };
    return paged(
      args,
      (range) => db.pair.findMany({ where, orderBy: { id: 'asc' }, ...range }),
      () => db.pair.count({ where }),
    );
  }
}

@Resolver(() => Pair)
export class PairResolver {
  @FieldResolver(() => [Attribute], { description: 'Its attributes, such as difficulty.' })
  attributes(@Root() pair: PairRow): Attribute[] {
    return listAttributes(pair.attributes);
  }

  @Access('edit')
  @Mutation(() => PairPayload, { description: "Replaces a pair's attributes." })
  async pairUpdate(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The pair's id." }) id: string,
    @Arg('attributes', () => [Attribute], { description: 'All its attributes.' }) attributes: Attribute[],
    @Ctx() context: Context,
  ): Promise<{ pair: PairRow }> {
    const where = { id: (await findPair(context, project.id, id)).id };
    const data = parseInput(z.object({ attributes: attributesSchema }), { attributes });
    return { pair: await context.db.pair.update({ where, data }) };
  }

  @Access('edit')
  @Mutation(() => Payload, { description: 'Takes a pair out of a set that no experiment uses.' })
  async pairDelete(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The pair's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<void> {
    const pair = await findPair(context, project.id, id);
    const { count } = await context.db.pair.deleteMany({
      where: { id: pair.id, pairSet: { experiments: { none: {} } } },
    });
    if (count === 0) throw new Refusal('An experiment uses this pair.', 'Delete the experiment first.');
  }
}
