import { previewErasure } from '@likeness/store/erasure';
import { erasureRun, type ErasureSubject } from '@likeness/store/run-kinds';
import { requestRun, type RunRow } from '@likeness/store/runs';
import { Args, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { Access, InProject } from '../access/decorators';
import { Project } from '../projects/project';
import { RunPayload } from '../runs/run';
import type { Context } from '../server/context';
import { found, Refusal } from '../server/refusal';
import { ErasureArgs, ErasurePreview } from './erasure-preview';

function subjectOf({ person, participant }: ErasureArgs): ErasureSubject {
  if (person?.trim() && !participant) return { person: person.trim() };
  if (participant && !person) return { participant };
  throw new Refusal('An erasure is of either a person or a participant.', 'Give one of the two.', {
    field: 'person',
  });
}

@Resolver(() => Project)
export class ErasureResolver {
  @Access('own')
  @FieldResolver(() => ErasurePreview, {
    nullable: true,
    description:
      'What `erasureStart` would remove. Null where the project holds nothing of them. For owners.',
  })
  erasurePreview(
    @Root() { id }: Project,
    @Args(() => ErasureArgs) args: ErasureArgs,
    @Ctx() { store }: Context,
  ): Promise<ErasurePreview | null> {
    return previewErasure(store, id, subjectOf(args));
  }

  @Access('own')
  @Mutation(() => RunPayload, {
    description:
      'Removes a person or a participant for good, with all that was made from them. It is complete once its run has succeeded.',
  })
  async erasureStart(
    @InProject() { id }: Project,
    @Args(() => ErasureArgs) args: ErasureArgs,
    @Ctx() { store }: Context,
  ): Promise<{ run: RunRow }> {
    const subject = subjectOf(args);
    const [noun] = Object.keys(subject);
    found(await previewErasure(store, id, subject), noun, noun);
    return { run: await requestRun(store, id, erasureRun, { subject }) };
  }
}
