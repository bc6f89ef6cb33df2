import { scoreOptionsSchema, trialMappingSchema } from '@likeness/formats/options';
import { MappingKind, type Prisma } from '@likeness/store/database';
import { GraphQLJSON } from 'graphql-scalars';
import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  ObjectType,
  registerEnumType,
  Resolver,
  Root,
} from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { nameSchema } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { Payload, payloadOf } from '../graphql/payload';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { found, Refusal } from '../server/refusal';

const KindEnum = { SCORES: MappingKind.scores, TRIALS: MappingKind.trials };
registerEnumType(KindEnum, { name: 'MappingKind', description: 'What a mapping reads.' });

@ObjectType({ description: 'A way of reading files, kept by name.', simpleResolvers: true })
class SavedMapping {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => KindEnum, { description: 'What it reads.' })
  kind!: MappingKind;

  @Field(() => String, { description: 'Its name.' })
  name!: string;

  @Field(() => GraphQLJSON, {
    description: 'The content of the file that `--options` (scores) or `--mapping` (trials) takes.',
  })
  mapping!: unknown;
}

const SavedMappingPayload = payloadOf(SavedMapping, 'SavedMapping');

@Resolver(() => Project)
export class MappingResolver {
  @FieldResolver(() => [SavedMapping], { description: 'Its saved mappings, by name.' })
  mappings(
    @Root() { id: projectId }: Project,
    @Arg('kind', () => KindEnum, { nullable: true, description: 'Only these.' }) kind: MappingKind | null,
    @Ctx() { db }: Context,
  ): Promise<SavedMapping[]> {
    return db.savedMapping.findMany({
      where: { projectId, kind: kind ?? undefined },
      orderBy: { name: 'asc' },
    });
  }

  @Access('edit')
  @Mutation(() => SavedMappingPayload, {
    description: 'Saves a mapping, in place of any of that kind and name.',
  })
  async mappingSave(
    @InProject() { id: projectId }: Project,
    @Arg('kind', () => KindEnum, { description: 'What it reads.' }) kind: MappingKind,
    @Arg('name', () => String, { description: 'Its name.' }) name: string,
    @Arg('mapping', () => GraphQLJSON, { description: 'The mapping.' }) given: unknown,
    @Ctx() { db }: Context,
  ): Promise<{ savedMapping: SavedMapping }> {
    // Not parseInput, which drops nulls: a key that maps to null means no response.
    const parsed = (kind === 'scores' ? scoreOptionsSchema : trialMappingSchema).safeParse(given);
    if (!parsed.success)
      throw new Refusal(z.prettifyError(parsed.error), 'Correct the mapping.', { field: 'mapping' });
    const mapping = parsed.data as Prisma.InputJsonValue;
    const key = { projectId, kind, ...parseInput(z.object({ name: nameSchema }), { name }) };
    const savedMapping = await db.savedMapping.upsert({
      where: { projectId_kind_name: key },
      create: { ...key, mapping },
      update: { mapping },
    });
    return { savedMapping };
  }

  @Access('edit')
  @Mutation(() => Payload, { description: 'Deletes a saved mapping.' })
  async mappingDelete(
    @InProject() { id: projectId }: Project,
    @Arg('id', () => ID, { description: "The mapping's id." }) id: string,
    @Ctx() { db }: Context,
  ): Promise<void> {
    found(await db.savedMapping.findUnique({ where: { id, projectId } }), 'mapping');
    await db.savedMapping.delete({ where: { id } });
  }
}
