import type { Experiment, Transaction, Trial } from '@likeness/store/database';
import { noteTrialChange, saveTrial } from '@likeness/store/trials';
import { Arg, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { findParticipant } from '../experiments/find';
import { refuseOffScale } from '../experiments/scale';
import { attributesSchema } from '../graphql/attributes';
import { emptied, parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import type { Project } from '../projects/project';
import type { Context } from '../server/context';
import { found } from '../server/refusal';
import { TrialInput, TrialPayload } from './trial';

const time = z.number().nonnegative();
const details = z
  .object({
    number: z.number(),
    rating: z.number(),
    rtMs: time,
    exposureMs: time,
    attributes: attributesSchema,
  })
  .partial();

/** Anything but a row number finds no row. */
function rowNumber(id: string): number {
  return z.coerce.number().pipe(z.int32()).catch(0).parse(id);
}

function experimentOf(db: Transaction, participantId: string): Promise<Experiment> {
  return db.experiment.findFirstOrThrow({ where: { participants: { some: { id: participantId } } } });
}

async function findTrial(db: Transaction, projectId: string, id: string): Promise<Trial> {
  return found(
    await db.trial.findUnique({ where: { id: rowNumber(id), participant: { experiment: { projectId } } } }),
    'trial',
  );
}

@Resolver()
export class TrialMutations {
  @Access('edit')
  @Mutation(() => TrialPayload, { description: 'Adds one trial. For many, use trialsImport.' })
  async trialCreate(
    @InProject() project: Project,
    @Arg('participant', () => ID, { description: "The participant's id." }) participantId: string,
    @Arg('pair', () => ID, { description: "The id of a pair in the experiment's pair set." }) pair: string,
    @Arg('input', () => TrialInput, { description: 'Its details.' }) input: TrialInput,
    @Ctx() { db }: Context,
  ): Promise<{ trial: Trial }> {
    await findParticipant(db, project.id, participantId);
    const experiment = await experimentOf(db, participantId);
    const where = { id: rowNumber(pair), pairSetId: experiment.pairSetId };
    const { id: pairId } = found(await db.pair.findUnique({ where }), 'pair in this experiment', 'pair');
    refuseOffScale(experiment, input.rating, 'rating');
    const data = { ...parseInput(details, input), participantId, pairId };
    const id = await db.$transaction((tx) => saveTrial(tx, data));
    return { trial: await findTrial(db, project.id, String(id)) };
  }

  @Access('edit')
  @Mutation(() => TrialPayload, { description: 'Corrects a trial.' })
  async trialUpdate(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The trial's id." }) trialId: string,
    @Arg('input', () => TrialInput, { description: 'What to change.' }) input: TrialInput,
    @Ctx() { db }: Context,
  ): Promise<{ trial: Trial }> {
    const { id, participantId } = await findTrial(db, project.id, trialId);
    refuseOffScale(await experimentOf(db, participantId), input.rating, 'rating');
    const data = {
      ...parseInput(details, input),
      ...emptied(input, 'number', 'rating', 'rtMs', 'exposureMs'),
    };
    return db.$transaction(async (tx) => {
      await noteTrialChange(tx, participantId);
      return { trial: await tx.trial.update({ where: { id }, data }) };
    });
  }

  @Access('edit')
  @Mutation(() => Payload, { description: 'Deletes a trial for good.' })
  async trialDelete(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The trial's id." }) trialId: string,
    @Ctx() { db }: Context,
  ): Promise<void> {
    const { id, participantId } = await findTrial(db, project.id, trialId);
    await db.$transaction(async (tx) => {
      const { count } = await tx.trial.deleteMany({ where: { id } });
      await noteTrialChange(tx, participantId, -count);
    });
  }
}
