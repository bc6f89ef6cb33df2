import { pairSelectionParameters } from '@likeness/analyses/pair-selection';
import type { PairSet as PairSetRow } from '@likeness/store/database';
import { selectPairsRun } from '@likeness/store/run-kinds';
import { requestRun, type RunRow } from '@likeness/store/runs';
import { Arg, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import { Access, InProject } from '../access/decorators';
import { nameSchema } from '../graphql/names';
import { parseInput } from '../graphql/parse-input';
import { Project } from '../projects/project';
import { analysisFrom, analysisOf, type Analysis } from '../runs/analysis';
import { findRun } from '../runs/find-run';
import { RunPayload } from '../runs/run';
import { scoreSetOf } from '../scores/load-score-sets';
import { filterOf } from '../scores/pair-filter';
import type { Context } from '../server/context';
import { PairSelection, PairSelectionInput } from './pair-selection';
import { PairSet } from './pair-set';

@ObjectType({ description: 'What a selection of pairs made.', simpleResolvers: true })
class ChosenPairs {
  @Field(() => PairSet, { nullable: true, description: 'The new set. Null once it has been deleted.' })
  pairSet!: PairSetRow | null;
}

const ChosenPairsAnalysis = analysisOf(ChosenPairs, 'ChosenPairs');
const parameters = pairSelectionParameters.extend({ name: nameSchema.optional() });

@Resolver(() => Project)
export class PairSelectionResolver {
  @FieldResolver(() => ChosenPairsAnalysis, {
    description: 'A selection of pairs, and the set that it made.',
  })
  async pairSelection(
    @Root() { id: projectId }: Project,
    @Arg('run', () => ID, { description: 'The id of the run that `pairsSelect` gave.' }) id: string,
    @Ctx() context: Context,
  ): Promise<Analysis<ChosenPairs>> {
    const { run, result } = analysisFrom(context, selectPairsRun, await findRun(context, projectId, id));
    const made = await result;
    const pairSet =
      made && (await context.db.pairSet.findUnique({ where: { id: made.pairSetId, projectId } }));
    return { run, result: Promise.resolve(made && { pairSet }) };
  }

  @Access('edit')
  @Mutation(() => RunPayload, {
    description: "Makes a pair set of easy and difficult pairs, by a baseline's scores.",
  })
  async pairsSelect(
    @InProject() project: Project,
    @Arg('scoreSet', () => ID, { description: "The baseline's score set." }) scoreSetId: string,
    @Arg('input', () => PairSelectionInput, { description: 'How to choose.' }) input: PairSelectionInput,
    @Ctx() context: Context,
  ): Promise<{ run: RunRow }> {
    const { label } = await scoreSetOf(context, project.id, scoreSetId);
    const { name = `Pairs chosen by ${label}`, ...rule } = parseInput(parameters, input);
    return {
      run: await requestRun(context.store, project.id, selectPairsRun, {
        ...rule,
        scoreSetId,
        name,
        filter: filterOf(input.filter),
      }),
    };
  }
}

@Resolver(() => PairSet)
export class PairSetSelectionResolver {
  @FieldResolver(() => PairSelection, {
    nullable: true,
    description: 'How its pairs were chosen, if Likeness chose them.',
  })
  selection(@Root() set: PairSetRow): unknown {
    return set.selection;
  }
}
