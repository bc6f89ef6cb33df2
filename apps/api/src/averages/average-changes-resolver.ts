import { insertRows, type Transaction } from '@likeness/store/database';
import { settlingRun, sweepRun, variationRun } from '@likeness/store/run-kinds';
import { requestRun } from '@likeness/store/runs';
import { Arg, Ctx, Field, ID, InputType, Mutation, Resolver } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { nameSchema, refuseTaken } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import { changePhotos, requirePhotos } from '../photos/change-photos';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { found, Refusal } from '../server/refusal';
import { Average, AveragePayload } from './average';

@InputType({
  description: 'A saved average, of either photos or people. Whatever is left out stays as it is.',
})
class AverageInput {
  @Field(() => String, { nullable: true, description: 'Its name.' })
  name!: string | null;

  @Field(() => [ID], { nullable: true, description: 'All its photos. Each counts equally.' })
  photos!: string[] | null;

  @Field(() => [ID], {
    nullable: true,
    description: 'All its people. Each counts equally, however many photos they have.',
  })
  people!: string[] | null;
}

const ids = z
  .array(z.string())
  .min(1, 'choose at least one')
  .transform((given) => [...new Set(given)])
  .optional();
const details = z.object({ name: nameSchema, photos: ids, people: ids });
type Members = Pick<z.infer<typeof details>, 'photos' | 'people'>;

async function checkMembers(context: Context, projectId: string, { photos, people }: Members): Promise<void> {
  if (!photos === !people) {
    throw new Refusal('An average is of either photos or people.', 'Give one of the two.', {
      field: 'photos',
    });
  }
  if (photos) await requirePhotos(context, projectId, photos, 'photos');
  const count = await context.db.identity.count({ where: { projectId, id: { in: people ?? [] } } });
  found(count === (people?.length ?? 0) || null, 'person', 'people');
}

async function setMembers(
  tx: Transaction,
  averageId: string,
  { photos = [], people = [] }: Members,
): Promise<void> {
  await tx.averagePhoto.deleteMany({ where: { averageId } });
  await tx.averagePerson.deleteMany({ where: { averageId } });
  await insertRows(
    tx,
    'AveragePhoto',
    photos.map((photoId) => ({ averageId, photoId })),
  );
  await insertRows(
    tx,
    'AveragePerson',
    people.map((identityId) => ({ averageId, identityId })),
  );
}

async function requireSaved({ db }: Context, projectId: string, id: string): Promise<void> {
  found(await db.average.findFirst({ where: { id, projectId, identityId: null } }), 'saved average');
}

@Resolver()
export class AverageChangesResolver {
  @Access('edit')
  @Mutation(() => AveragePayload, {
    description: 'Saves an average of chosen photos or people, and has it drawn.',
  })
  async averageCreate(
    @InProject() { id: projectId }: Project,
    @Arg('input', () => AverageInput, { description: 'Its name, and what goes into it.' })
    input: AverageInput,
    @Ctx() context: Context,
  ): Promise<{ average: Average }> {
    const { name, ...members } = parseInput(details, input);
    await checkMembers(context, projectId, members);
    const creating = changePhotos(context, projectId, async (tx) => {
      const average = await tx.average.create({ data: { projectId, name } });
      await setMembers(tx, average.id, members);
      return { average };
    });
    return creating.catch(refuseTaken('average'));
  }

  @Access('edit')
  @Mutation(() => AveragePayload, { description: 'Renames a saved average, or changes what goes into it.' })
  async averageUpdate(
    @InProject() { id: projectId }: Project,
    @Arg('id', () => ID, { description: "The average's id." }) id: string,
    @Arg('input', () => AverageInput, { description: 'What to change.' }) input: AverageInput,
    @Ctx() context: Context,
  ): Promise<{ average: Average }> {
    const { name, ...members } = parseInput(details.partial(), input);
    const hasMembers = members.photos ?? members.people;
    await requireSaved(context, projectId, id);
    if (hasMembers) await checkMembers(context, projectId, members);
    const updating = changePhotos(context, projectId, async (tx) => {
      const average = await tx.average.update({ where: { id }, data: { name } });
      if (hasMembers) await setMembers(tx, id, members);
      return { average };
    });
    return updating.catch(refuseTaken('average'));
  }

  @Access('edit')
  @Mutation(() => Payload, { description: 'Deletes a saved average. Its photos stay.' })
  async averageDelete(
    @InProject() { id: projectId }: Project,
    @Arg('id', () => ID, { description: "The average's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<void> {
    const { db, store } = context;
    await requireSaved(context, projectId, id);
    const kind = { in: [settlingRun.name, variationRun.name] };
    await db.$transaction([
      db.run.deleteMany({ where: { projectId, kind, parameters: { path: ['averageId'], equals: id } } }),
      db.average.delete({ where: { id } }),
    ]);
    await requestRun(store, projectId, sweepRun, {});
  }
}
