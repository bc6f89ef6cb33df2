import { randomBytes } from 'node:crypto';
import { LinkState, Task, type Experiment, type Transaction } from '@likeness/store/database';
import { findDesign, MAX_TRIALS, type DesignSettings, type StoredDesign } from '@likeness/store/design';
import { findPairSet } from '@likeness/store/pairs';
import { Arg, Ctx, ID, Int, Mutation, Resolver } from 'type-graphql';
import * as z from 'zod';
import { Access, InProject } from '../access/decorators';
import { ExperimentPayload } from '../experiments/experiment';
import { nameSchema, refuseTaken } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import type { Project } from '../projects/project';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';
import { pairsNotShown, prepareStimuli } from './design-queries';
import { DesignInput } from './design-settings';
import { defaultSettings, settingsSchema } from './settings-schema';

const MAX_PARTICIPANTS = 10_000;
const named = z.object({ name: nameSchema });
const limit = z.object({ maxParticipants: z.number().min(1).max(MAX_PARTICIPANTS).optional() });

type Changed = Promise<{ experiment: Experiment }>;

/** What analyses need to know of a design. */
function experimentFields({
  scale,
  highIsSame,
  exposureMs,
}: DesignSettings): Pick<Experiment, 'sureSame' | 'sureDifferent' | 'exposureMs'> {
  const [sureSame, sureDifferent] = highIsSame ? [scale.length, 1] : [1, scale.length];
  return { sureSame, sureDifferent, exposureMs: exposureMs ?? null };
}

async function requirePairs(db: Transaction, projectId: string, id: string | null): Promise<string> {
  const field = 'pairSet';
  if (!id) throw new Refusal('Pair matching needs a pair set.', 'Choose one.', { field });
  const pairs = await db.pair.count({ where: { pairSetId: (await findPairSet(db, projectId, id)).id } });
  if (pairs <= MAX_TRIALS) return id;
  throw new Refusal(
    `This set has ${pairs} pairs, and a participant can be given at most ${MAX_TRIALS}.`,
    'Choose a smaller set.',
    { field },
  );
}

async function refuseUnready(
  db: Transaction,
  design: StoredDesign,
  withoutMissingPairs: boolean,
): Promise<void> {
  if (design.positions === null)
    throw new Refusal('The images are not ready.', 'Open the link once they have been prepared.');
  const missing = await db.pair.count({ where: pairsNotShown(design) });
  if (missing === 0 || withoutMissingPairs) return;
  throw new Refusal(
    `The project lacks a photo for ${missing} of the pairs.`,
    'Import the photos and prepare the images again, or open the link without those pairs.',
    { field: 'withoutMissingPairs' },
  );
}

@Resolver()
export class DesignMutations {
  @Access('edit')
  @Mutation(() => ExperimentPayload, {
    description:
      'Makes an experiment that runs in the browser, and prepares its images. Its link starts closed.',
  })
  async experimentDesign(
    @InProject() { id: projectId }: Project,
    @Arg('name', () => String, { description: 'Its name, which participants do not see.' }) givenName: string,
    @Arg('task', () => Task, { description: 'What participants judge.' }) task: Task,
    @Arg('pairSet', () => ID, { nullable: true, description: 'For pair matching, the pairs to show.' })
    pairSet: string | null,
    @Arg('input', () => DesignInput, { description: 'Its settings. It needs consent.' }) input: DesignInput,
    @Ctx() context: Context,
  ): Changed {
    const { db } = context;
    const { name } = parseInput(named, { name: givenName });
    const settings = parseInput(settingsSchema, { ...defaultSettings(task), ...input });
    const ownsPairs = task === 'NAME_VERIFICATION';
    const experiment = await db.experiment
      .create({
        data: {
          ...experimentFields(settings),
          name,
          task,
          ownsPairs,
          project: { connect: { id: projectId } },
          pairSet: ownsPairs
            ? { create: { projectId, name } }
            : { connect: { id: await requirePairs(db, projectId, pairSet) } },
          design: { create: { settings: settings as object, linkKey: randomBytes(16).toString('hex') } },
        },
      })
      .catch(refuseTaken('experiment'));
    await prepareStimuli(context, await findDesign(db, projectId, experiment.id));
    return { experiment };
  }

  @Access('edit')
  @Mutation(() => ExperimentPayload, {
    description:
      "Changes a design that has no participants, closes its link, and prepares its images again from today's photos.",
  })
  async experimentRedesign(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The experiment's id." }) id: string,
    @Arg('input', () => DesignInput, { description: 'What to change.' }) input: DesignInput,
    @Ctx() context: Context,
  ): Changed {
    const before = await findDesign(context.db, project.id, id);
    const settings = parseInput(settingsSchema, { ...before.settings, ...input });
    const experiment = await context.db.$transaction(async (tx) => {
      // This comes first because it locks the row, as a participant who begins must too.
      await tx.design.update({
        where: { experimentId: id },
        data: { settings: settings as object, revision: { increment: 1 }, positions: null, state: 'CLOSED' },
      });
      if ((await tx.participant.count({ where: { experimentId: id } })) > 0) {
        throw new Refusal(
          'The design is frozen, because it has responses.',
          'Make a new experiment from a copy of it, or delete its participants.',
        );
      }
      await tx.stimulus.deleteMany({ where: { experimentId: id } });
      return tx.experiment.update({ where: { id }, data: experimentFields(settings) });
    });
    await prepareStimuli(context, await findDesign(context.db, project.id, id));
    return { experiment };
  }

  @Access('edit')
  @Mutation(() => ExperimentPayload, { description: "Opens, closes or limits an experiment's link." })
  async experimentLinkSet(
    @InProject() project: Project,
    @Arg('id', () => ID, { description: "The experiment's id." }) id: string,
    @Arg('state', () => LinkState, { nullable: true, description: 'Whom it is to serve.' })
    state: LinkState | null,
    @Arg('maxParticipants', () => Int, { nullable: true, description: `At most ${MAX_PARTICIPANTS}.` })
    maxParticipants: number | null,
    @Arg('withoutMissingPairs', () => Boolean, {
      defaultValue: false,
      description: 'Open it although some pairs cannot be shown.',
    })
    withoutMissingPairs: boolean,
    @Ctx() { db }: Context,
  ): Changed {
    const design = await findDesign(db, project.id, id);
    if (state && state !== 'CLOSED') await refuseUnready(db, design, withoutMissingPairs);
    const { count } = await db.design.updateMany({
      where: { experimentId: id, revision: design.revision },
      data: { state: state ?? undefined, ...parseInput(limit, { maxParticipants }) },
    });
    if (count === 0) throw new Refusal('The design has just been changed.', 'Look at it, and try again.');
    return { experiment: design.experiment };
  }
}
