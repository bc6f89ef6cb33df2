import { Task } from '@likeness/store/database';
import { findPairSet } from '@likeness/store/pairs';
import { Arg, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { refuseRedesign } from '../design/refuse-redesign';
import { nameSchema, noteSchema, refuseTaken } from '../graphql/names';
import { emptied, parseInput } from '../graphql/parse-input';
import { Payload } from '../graphql/payload';
import type { Project } from '../projects/project';
import type { Context } from '../server/context';
import { ExperimentInput, ExperimentPayload, type Experiment } from './experiment';
import { findExperiment } from './find';
import { refuseOffScale, requireScale } from './scale';

const details = z
  .object({
    name: nameSchema,
    description: noteSchema,
    task: z.enum(Task),
    sureSame: z.number(),
    sureDifferent: z.number(),
    exposureMs: z.number().positive(),
    chosenBy: nameSchema,
  })
  .partial();

@Resolver()
export class ExperimentMutations {
  @Access('edit')
  @Mutation(() => ExperimentPayload, {
    description: 'Makes an experiment on a pair set, with no participants yet.',
  })
  async experimentCreate(
    @InProject() { id: projectId }: Project,
    @Arg('pairSet', () => ID, { description: "The pair set's id." }) pairSet: string,
    @Arg('input', () => ExperimentInput, { description: 'Its details. It needs a name and a scale.' })
    input: ExperimentInput,
    @Ctx() { db }: Context,
  ): Promise<{ experiment: Experiment }> {
    const given = parseInput(details.required({ name: true }), input);
    const { id: pairSetId } = await findPairSet(db, projectId, pairSet);
    const data = { ...given, ...requireScale(given), projectId, pairSetId };
    return { experiment: await db.experiment.create({ data }).catch(refuseTaken('experiment')) };
  }

  @Access('edit')
  @Mutation(() => ExperimentPayload, {
    description: "Changes an experiment's details. Ratings stay as they were given.",
  })
  async experimentUpdate(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The experiment's id." }) id: string,
    @Arg('input', () => ExperimentInput, { description: 'What to change.' }) input: ExperimentInput,
    @Ctx() { db }: Context,
  ): Promise<{ experiment: Experiment }> {
    const before = await findExperiment(db, project.id, id);
    const data = { ...parseInput(details, input), ...emptied(input, 'exposureMs', 'chosenBy') };
    await refuseRedesign(db, before, data);
    const scale = requireScale({ ...before, ...data });
    if (scale.sureSame !== before.sureSame || scale.sureDifferent !== before.sureDifferent) {
      const { _min, _max } = await db.trial.aggregate({
        where: { participant: { experimentId: id } },
        _min: { rating: true },
        _max: { rating: true },
      });
      for (const { rating } of [_min, _max]) refuseOffScale(scale, rating, 'sureSame');
    }
    return {
      experiment: await db.experiment.update({ where: { id }, data }).catch(refuseTaken('experiment')),
    };
  }

  @Access('edit')
  @Mutation(() => Payload, {
    description: 'Deletes an experiment with its participants and trials, for good.',
  })
  async experimentDelete(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The experiment's id." }) id: string,
    @Ctx() { db }: Context,
  ): Promise<void> {
    const { ownsPairs, pairSetId } = await findExperiment(db, project.id, id);
    await db.$transaction(async (tx) => {
      await tx.experiment.delete({ where: { id } });
      if (ownsPairs) await tx.pairSet.deleteMany({ where: { id: pairSetId, experiments: { none: {} } } });
    });
  }
}
