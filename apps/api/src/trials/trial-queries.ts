import type { Pair as PairRow, Transaction, Trial as TrialRow } from '@likeness/store/database';
import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { participantsById } from '../experiments/find';
import { Participant } from '../experiments/participant';
import { Attribute, listAttributes } from '../graphql/attributes';
import type { Page } from '../graphql/connection';
import { byId, load } from '../graphql/load';
import { Pair } from '../pairs/pair';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { Trial, TrialArgs, TrialConnection } from './trial';
import { trialPage } from './trial-list';

async function pairsById(db: Transaction, ids: number[]): Promise<Map<number, PairRow>> {
  return byId(await db.pair.findMany({ where: { id: { in: ids } } }));
}

@Resolver(() => Project)
export class ProjectTrialsResolver {
  @FieldResolver(() => TrialConnection, {
    description:
      "Its trials, by experiment and participant. Name a pair or its photos to get that pair's ratings.",
  })
  trials(
    @Root() project: Project,
    @Args(() => TrialArgs) args: TrialArgs,
    @Ctx() { db }: Context,
  ): Page<TrialRow> {
    return trialPage(db, project.id, args);
  }
}

@Resolver(() => Trial)
export class TrialResolver {
  @FieldResolver(() => Participant, { description: 'Who gave it.' })
  participant(@Root() trial: TrialRow, @Ctx() context: Context): Promise<Participant | undefined> {
    return load(context, participantsById, trial.participantId);
  }

  @FieldResolver(() => Pair, { description: 'What they were shown.' })
  pair(@Root() trial: TrialRow, @Ctx() context: Context): Promise<PairRow | undefined> {
    return load(context, pairsById, trial.pairId);
  }

  @FieldResolver(() => [Attribute], { description: 'What describes this trial alone, such as its block.' })
  attributes(@Root() trial: TrialRow): Attribute[] {
    return listAttributes(trial.attributes);
  }
}
