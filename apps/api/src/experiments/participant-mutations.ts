import { exclusionParameters } from '@likeness/analyses/experiment';
import { excludeParticipantsRun } from '@likeness/store/run-kinds';
import { requestRun, type RunRow } from '@likeness/store/runs';
import { Arg, Args, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { attributesSchema } from '../graphql/attributes';
import { nameSchema, noteSchema, refuseTaken } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import type { Project } from '../projects/project';
import { RunPayload } from '../runs/run';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';
import { findExperiment, findParticipant } from './find';
import { ExclusionRuleArgs, ParticipantInput, ParticipantPayload, type Participant } from './participant';

const details = z.object({ name: nameSchema, attributes: attributesSchema.optional() });
const exclusion = z.object({ reason: noteSchema.trim().min(1, 'say why') });

type Changed = Promise<{ participant: Participant }>;

@Resolver()
export class ParticipantMutations {
  @Access('edit')
  @Mutation(() => ParticipantPayload, { description: 'Adds a participant with no trials yet.' })
  async participantCreate(
    @InProject() project: Project,
    @Arg('experiment', () => ID, { description: "The experiment's id." }) experiment: string,
    @Arg('input', () => ParticipantInput, { description: 'Their details. They need a name.' })
    input: ParticipantInput,
    @Ctx() { db }: Context,
  ): Changed {
    const data = {
      ...parseInput(details, input),
      experimentId: (await findExperiment(db, project.id, experiment)).id,
    };
    return { participant: await db.participant.create({ data }).catch(refuseTaken('participant')) };
  }

  @Access('edit')
  @Mutation(() => ParticipantPayload, { description: "Changes a participant's details." })
  async participantUpdate(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The participant's id." }) id: string,
    @Arg('input', () => ParticipantInput, { description: 'What to change.' }) input: ParticipantInput,
    @Ctx() { db }: Context,
  ): Changed {
    await findParticipant(db, project.id, id);
    const data = parseInput(details.partial(), input);
    return {
      participant: await db.participant.update({ where: { id }, data }).catch(refuseTaken('participant')),
    };
  }

  @Access('edit')
  @Mutation(() => ParticipantPayload, {
    description: 'Leaves a participant out of every analysis. Their trials are kept.',
  })
  async participantExclude(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The participant's id." }) id: string,
    @Arg('reason', () => String, { description: 'Why.' }) reason: string,
    @Ctx() { db }: Context,
  ): Changed {
    await findParticipant(db, project.id, id);
    const data = { exclusionReason: parseInput(exclusion, { reason }).reason };
    return { participant: await db.participant.update({ where: { id }, data }) };
  }

  @Access('edit')
  @Mutation(() => ParticipantPayload, { description: 'Undoes an exclusion.' })
  async participantInclude(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The participant's id." }) id: string,
    @Ctx() { db }: Context,
  ): Changed {
    await findParticipant(db, project.id, id);
    return { participant: await db.participant.update({ where: { id }, data: { exclusionReason: null } }) };
  }

  @Access('edit')
  @Mutation(() => RunPayload, {
    description:
      "Excludes those of an experiment's present participants who break a rule, each with the reason.",
  })
  async participantsExcludeByRule(
    @InProject() project: Project,
    @Arg('experiment', () => ID, { description: "The experiment's id." }) experiment: string,
    @Args(() => ExclusionRuleArgs) args: ExclusionRuleArgs,
    @Ctx() { db, store }: Context,
  ): Promise<{ run: RunRow }> {
    const rules = parseInput(exclusionParameters, args);
    if (Object.values(rules).every((limit) => limit === null)) {
      throw new Refusal(
        'No rule was given.',
        'Give a shortest reaction time, a fewest number of trials, or both.',
      );
    }
    await findExperiment(db, project.id, experiment);
    return { run: await requestRun(store, project.id, excludeParticipantsRun, { ...rules, experiment }) };
  }

  @Access('edit')
  @Mutation(() => Payload, { description: 'Deletes a participant with their trials, for good.' })
  async participantDelete(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The participant's id." }) id: string,
    @Ctx() { db }: Context,
  ): Promise<void> {
    await findParticipant(db, project.id, id);
    await db.participant.delete({ where: { id } });
  }
}
