import { insertRows, type PairSet } from '@likeness/store/database';
import { MAX_TRIALS } from '@likeness/store/design';
import { photoFinder } from '@likeness/store/photos';
import { Arg, Ctx, Field, InputType, Mutation, Resolver } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { Attribute, attributesSchema } from '../graphql/attributes';
import { nameSchema } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { PairSetPayload } from '../pairs/pair-set';
import type { Project } from '../projects/project';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';

@InputType({ description: 'Two photos, by name.' })
class PairInput {
  @Field(() => String, { description: 'The photo on the left.' })
  probe!: string;

  @Field(() => String, { description: 'The photo on the right.' })
  target!: string;

  @Field(() => Boolean, {
    nullable: true,
    description: "Whether they show one person. By default, the photos' people say.",
  })
  same?: boolean | null;

  @Field(() => [Attribute], { nullable: true, description: 'Such as difficulty.' })
  attributes?: Attribute[] | null;
}

const photoName = z.string().trim().min(1).max(1000);
const pair = z.object({
  probe: photoName,
  target: photoName,
  same: z.boolean().optional(),
  attributes: attributesSchema.default({}),
});
const listed = z.object({ name: nameSchema, pairs: z.array(pair).min(1, 'list a pair').max(MAX_TRIALS) });

@Resolver()
export class ListedPairsResolver {
  @Access('edit')
  @Mutation(() => PairSetPayload, { description: "Makes a pair set from the lab's own list." })
  async pairSetCreate(
    @InProject() { id: projectId }: Project,
    @Arg('name', () => String, { description: 'Its name.' }) name: string,
    @Arg('pairs', () => [PairInput], { description: `At most ${MAX_TRIALS}.` }) pairs: PairInput[],
    @Ctx() { db }: Context,
  ): Promise<{ pairSet: PairSet }> {
    const given = parseInput(listed, { name, pairs });
    const find = await photoFinder(db, projectId);
    const seen = new Set<string>();
    const rows = given.pairs.map(({ probe, target, same, attributes }, index) => {
      const refuse = (fault: string, remedy: string): never => {
        throw new Refusal(`Pair ${index + 1}, "${probe}" with "${target}", ${fault}.`, remedy, {
          field: 'pairs',
        });
      };
      const [left, right] = [find(probe), find(target)];
      const key = JSON.stringify([left?.id ?? probe, right?.id ?? target]);
      if (seen.has(key)) refuse('is listed twice', 'List it once.');
      seen.add(key);
      const [probeIdentity, targetIdentity] = [left?.identity ?? null, right?.identity ?? null];
      const byPeople = probeIdentity && targetIdentity ? probeIdentity === targetIdentity : undefined;
      if (same !== undefined && byPeople === !same)
        refuse("disagrees with its photos' people", 'Correct the list or the photos.');
      const truth =
        same ??
        byPeople ??
        refuse(
          'names a photo whose person the project does not know',
          'Check the names, or import the photos first.',
        );
      return { probe, target, probeIdentity, targetIdentity, same: truth, attributes };
    });
    return db.$transaction(async (tx) => {
      const pairSet = await tx.pairSet.create({ data: { projectId, name: given.name } });
      await insertRows(
        tx,
        'Pair',
        rows.map((row) => ({ ...row, pairSetId: pairSet.id })),
      );
      return { pairSet };
    });
  }
}
