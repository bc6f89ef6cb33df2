import type { Participant as ParticipantRow, Prisma } from '@likeness/store/database';
import { Arg, Args, Ctx, FieldResolver, ID, Resolver, Root } from 'type-graphql';
import { Attribute, listAttributes } from '../graphql/attributes';
import { paged, type Page } from '../graphql/connection';
import { load } from '../graphql/load';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { Experiment } from './experiment';
import { experimentsById, findParticipant } from './find';
import { Participant, ParticipantArgs, ParticipantConnection } from './participant';

@Resolver(() => Project)
export class ProjectParticipantsResolver {
  @FieldResolver(() => ParticipantConnection, { description: 'Its participants, by experiment and name.' })
  participants(
    @Root() { id: projectId }: Project,
    @Args(() => ParticipantArgs) args: ParticipantArgs,
    @Ctx() { db }: Context,
  ): Page<Participant> {
    const { experiment, search, excluded, attributes } = args;
    const where: Prisma.ParticipantWhereInput = {
      experiment: { projectId, id: experiment ?? undefined },
      name: { contains: search ?? undefined, mode: 'insensitive' },
      ...(excluded != null && { exclusionReason: excluded ? { not: null } : null }),
      AND: (attributes ?? []).map(({ name, value }) => ({ attributes: { path: [name], equals: value } })),
    };
    return paged(
      args,
      (range) =>
        db.participant.findMany({
          where,
          orderBy: [{ experiment: { name: 'asc' } }, { name: 'asc' }],
          ...range,
        }),
      () => db.participant.count({ where }),
    );
  }

  @FieldResolver(() => Participant, { description: 'One of its participants.' })
  participant(
    @Root() project: Project,
    @Arg('id', () => ID, { description: "The participant's id." }) id: string,
    @Ctx() { db }: Context,
  ): Promise<Participant> {
    return findParticipant(db, project.id, id);
  }
}

@Resolver(() => Participant)
export class ParticipantResolver {
  @FieldResolver(() => Experiment, { description: 'The experiment in which they took part.' })
  experiment(
    @Root() { experimentId }: ParticipantRow,
    @Ctx() context: Context,
  ): Promise<Experiment | undefined> {
    return load(context, experimentsById, experimentId as string);
  }

  @FieldResolver(() => [Attribute], { description: 'What is known of them, such as sex or training.' })
  attributes(@Root() participant: ParticipantRow): Attribute[] {
    return listAttributes(participant.attributes);
  }
}
