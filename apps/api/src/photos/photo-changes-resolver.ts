import { deletePhotos } from '@likeness/store/photos';
import { sweepRun } from '@likeness/store/run-kinds';
import { requestRun } from '@likeness/store/runs';
import { Arg, Ctx, Field, ID, InputType, Int, Mutation, ObjectType, Resolver } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { Attribute, attributesSchema } from '../graphql/attributes';
import { parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import { findIdentity } from '../identities/identity-resolver';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { changePhotos, requirePhotos } from './change-photos';

@InputType({ description: 'What to change in photos. Whatever is left out stays as it is.' })
class PhotoInput {
  @Field(() => ID, { nullable: true, description: 'The person to move them to.' })
  identity!: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Whether to leave them out of every average and study.',
  })
  excluded!: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'True takes them off the review list.' })
  approved!: boolean | null;

  @Field(() => [Attribute], {
    nullable: true,
    description: 'All their attributes, in place of those they have.',
  })
  attributes!: Attribute[] | null;
}

@ObjectType({ description: 'The outcome of a change to photos.' })
class PhotosPayload extends Payload {
  @Field(() => Int, { nullable: true, description: 'How many photos it applied to.' })
  count?: number;
}

const changes = z
  .object({
    identity: z.string(),
    excluded: z.boolean(),
    approved: z.boolean(),
    attributes: attributesSchema,
  })
  .partial();

@Resolver()
export class PhotoChangesResolver {
  @Access('edit')
  @Mutation(() => PhotosPayload, { description: 'Approves, excludes, moves or describes photos.' })
  async photosUpdate(
    @InProject() { id: projectId }: Project,
    @Arg('ids', () => [ID], { description: "The photos' ids." }) ids: string[],
    @Arg('input', () => PhotoInput, { description: 'What to change.' }) input: PhotoInput,
    @Ctx() context: Context,
  ): Promise<PhotosPayload> {
    const { identity: identityId, ...data } = parseInput(changes, input);
    const count = await requirePhotos(context, projectId, ids);
    if (identityId !== undefined) await findIdentity(context, projectId, identityId, 'identity');
    await changePhotos(context, projectId, (tx) =>
      tx.photo.updateMany({ where: { id: { in: ids } }, data: { ...data, identityId } }),
    );
    return { count };
  }

  @Access('edit')
  @Mutation(() => PhotosPayload, {
    description: 'Deletes photos with their landmarks, and redraws their averages.',
  })
  async photosDelete(
    @InProject() { id: projectId }: Project,
    @Arg('ids', () => [ID], { description: "The photos' ids." }) photoIds: string[],
    @Ctx() context: Context,
  ): Promise<PhotosPayload> {
    const count = await requirePhotos(context, projectId, photoIds);
    await context.db.$transaction((tx) => deletePhotos(context.store, tx, projectId, { photoIds }));
    await requestRun(context.store, projectId, sweepRun, {});
    return { count };
  }
}
