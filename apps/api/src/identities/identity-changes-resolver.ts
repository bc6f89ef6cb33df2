import { deletePhotos } from '@likeness/store/photos';
import { sweepRun } from '@likeness/store/run-kinds';
import { requestRun } from '@likeness/store/runs';
import { Arg, Ctx, Field, ID, InputType, Mutation, Resolver } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { Attribute, attributesSchema } from '../graphql/attributes';
import { nameSchema, refuseTaken } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { Identity, IdentityPayload } from './identity';
import { findIdentity } from './identity-resolver';

@InputType({ description: "A person's details. Whatever is left out stays as it is." })
class IdentityInput {
  @Field(() => String, {
    nullable: true,
    description: 'Their name or code. Scores keep the name that they came with.',
  })
  name!: string | null;

  @Field(() => [Attribute], {
    nullable: true,
    description: 'All their attributes, in place of those they have.',
  })
  attributes!: Attribute[] | null;
}

const details = z.object({ name: nameSchema, attributes: attributesSchema.optional() });

@Resolver()
export class IdentityChangesResolver {
  @Access('edit')
  @Mutation(() => IdentityPayload, { description: 'Adds a person, who has no photos yet.' })
  async identityCreate(
    @InProject() { id: projectId }: Project,
    @Arg('input', () => IdentityInput, { description: 'Their details.' }) input: IdentityInput,
    @Ctx() { db }: Context,
  ): Promise<{ identity: Identity }> {
    const creating = db.identity.create({ data: { projectId, ...parseInput(details, input) } });
    return { identity: await creating.catch(refuseTaken('person')) };
  }

  @Access('edit')
  @Mutation(() => IdentityPayload, { description: 'Renames a person, or changes their attributes.' })
  async identityUpdate(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The person's id." }) id: string,
    @Arg('input', () => IdentityInput, { description: 'What to change.' }) input: IdentityInput,
    @Ctx() context: Context,
  ): Promise<{ identity: Identity }> {
    await findIdentity(context, project.id, id);
    const updating = context.db.identity.update({
      where: { id },
      data: parseInput(details.partial(), input),
    });
    return { identity: await updating.catch(refuseTaken('person')) };
  }

  @Access('edit')
  @Mutation(() => Payload, {
    description:
      "Deletes a person with their photos, and the results of the project's studies. Their scores stay.",
  })
  async identityDelete(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The person's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<void> {
    await findIdentity(context, project.id, id);
    await context.db.$transaction((tx) => deletePhotos(context.store, tx, project.id, { identityIds: [id] }));
    await requestRun(context.store, project.id, sweepRun, {});
  }
}
