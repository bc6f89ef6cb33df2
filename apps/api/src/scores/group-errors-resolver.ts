import { groupErrorsParameters } from '@likeness/analyses/score-parameters';
import { groupErrorsRun } from '@likeness/store/run-kinds';
import type { NamedScoreSet } from '@likeness/store/scores';
import { Args, ArgsType, Ctx, Field, FieldResolver, Float, ObjectType, Resolver, Root } from 'type-graphql';
import { parseInput } from '../graphql/parse-input';
import { analyse, analysisOf, type Analysis } from '../runs/analysis';
import type { Context } from '../server/context';
import { FilterArgs, filterOf } from './pair-filter';
import { IntervalMethodEnum } from './roc';
import { ScoreSet } from './score-set';

@ObjectType({ description: 'The errors among one class of pairs.', simpleResolvers: true })
class ErrorRate {
  @Field(() => Float, { description: 'How many pairs there are.' })
  pairs!: number;

  @Field(() => Float, { description: 'How many were decided wrongly.' })
  errors!: number;

  @Field(() => Float, { nullable: true, description: 'Their share. Null where there are no pairs.' })
  rate!: number | null;

  @Field(() => [Float], { nullable: true, description: 'Its 95% interval.' })
  interval!: number[] | null;
}

@ObjectType({ description: "One group's two error rates.", simpleResolvers: true })
class ErrorsOfGroup {
  @Field(() => String, { description: "The attribute's value, or both values where the two photos differ." })
  group!: string;

  @Field(() => ErrorRate, { description: 'Non-match pairs accepted.' })
  falseAccepts!: ErrorRate;

  @Field(() => ErrorRate, { description: 'Match pairs rejected.' })
  falseRejects!: ErrorRate;
}

@ObjectType({
  description: 'Error rates by an attribute, at one threshold that all groups share.',
  simpleResolvers: true,
})
class GroupErrors {
  @Field(() => String, { description: 'What makes the groups.' })
  attribute!: string;

  @Field(() => Float, {
    nullable: true,
    description: "On the algorithm's own scale. Null where nothing can be accepted.",
  })
  threshold!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'The overall false accept rate that set the threshold, unless that was given.',
  })
  far!: number | null;

  @Field(() => IntervalMethodEnum, { description: 'How the intervals were made.' })
  intervalMethod!: string;

  @Field(() => ErrorsOfGroup, { description: 'All pairs together.' })
  overall!: ErrorsOfGroup;

  @Field(() => [ErrorsOfGroup], { description: 'Each group.' })
  groups!: ErrorsOfGroup[];
}

@ArgsType()
class GroupErrorsArgs extends FilterArgs {
  @Field(() => String, { description: 'What makes the groups.' })
  attribute!: string;

  @Field(() => Float, {
    nullable: true,
    description: 'The overall false accept rate that sets the threshold.',
  })
  far!: number | null;

  @Field(() => Float, { nullable: true, description: 'The threshold itself, in place of `far`.' })
  threshold!: number | null;
}

const GroupErrorsAnalysis = analysisOf(GroupErrors, 'GroupErrors');

@Resolver(() => ScoreSet)
export class GroupErrorsResolver {
  @FieldResolver(() => GroupErrorsAnalysis, {
    description: 'Its error rates by an attribute. Asking starts the run.',
  })
  groupErrors(
    @Root() set: NamedScoreSet,
    @Args(() => GroupErrorsArgs) args: GroupErrorsArgs,
    @Ctx() context: Context,
  ): Promise<Analysis<GroupErrors>> {
    const parameters = {
      ...parseInput(groupErrorsParameters, args),
      scoreSetId: set.id,
      filter: filterOf(args.filter),
    };
    return analyse(context, set.algorithm.projectId, groupErrorsRun, parameters);
  }
}
