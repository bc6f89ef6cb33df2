import type { RocResult } from '@likeness/analyses/roc';
import { rocParameters } from '@likeness/analyses/score-parameters';
import { rocRun } from '@likeness/store/run-kinds';
import type { NamedScoreSet } from '@likeness/store/scores';
import { Args, ArgsType, Ctx, Field, FieldResolver, Float, Int, Resolver, Root } from 'type-graphql';
import { parseInput } from '../graphql/parse-input';
import { analyse, type Analysis } from '../runs/analysis';
import type { Context } from '../server/context';
import { FilterArgs, filterOf } from './pair-filter';
import { Roc, RocAnalysis } from './roc';
import { ScoreSet } from './score-set';

@ArgsType()
class RocArgs extends FilterArgs {
  @Field(() => [Float], {
    nullable: true,
    description: 'The false accept rates at which to give verification rates.',
  })
  fars!: number[] | null;

  @Field(() => Int, { nullable: true, description: 'For the resampling behind the intervals.' })
  seed!: number | null;
}

@Resolver(() => ScoreSet)
export class RocResolver {
  @FieldResolver(() => RocAnalysis, {
    description: 'Its ROC, with the run that computes it. Asking starts the run.',
  })
  rocAnalysis(
    @Root() set: NamedScoreSet,
    @Args(() => RocArgs) args: RocArgs,
    @Ctx() context: Context,
  ): Promise<Analysis<RocResult>> {
    const { fars, seed } = parseInput(rocParameters, args);
    return analyse(context, set.algorithm.projectId, rocRun, {
      scoreSetId: set.id,
      fars: args.fars ? fars : undefined,
      seed,
      filter: filterOf(args.filter),
    });
  }

  @FieldResolver(() => Roc, {
    nullable: true,
    description: 'Its ROC: null until it is computed. `rocAnalysis` tells of progress and failure.',
  })
  async roc(
    @Root() set: NamedScoreSet,
    @Args(() => RocArgs) args: RocArgs,
    @Ctx() context: Context,
  ): Promise<RocResult | null> {
    return (await this.rocAnalysis(set, args, context)).result;
  }
}
