import { algorithmTestsRun } from '@likeness/store/run-kinds';
import {
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  Float,
  ID,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import { Project } from '../projects/project';
import { analyse, analysisOf, type Analysis } from '../runs/analysis';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';
import { scoreSetOf, scoreSetsOf } from './load-score-sets';
import { FilterArgs, filterOf } from './pair-filter';
import { IntervalMethodEnum } from './roc';

const MOST_TESTED = 50;

@ObjectType({
  description: "The paired test of two algorithms' AUCs, on the pairs that both scored.",
  simpleResolvers: true,
})
class AlgorithmTest {
  @Field(() => String, { description: 'The label of one score set.' })
  first!: string;

  @Field(() => String, { description: 'The label of the other.' })
  second!: string;

  @Field(() => Float, { description: 'The match pairs that they share.' })
  matches!: number;

  @Field(() => Float, { description: 'The non-match pairs that they share.' })
  nonMatches!: number;

  @Field(() => Float, { description: "The first's AUC on those pairs." })
  firstAuc!: number;

  @Field(() => Float, { description: "The second's AUC on those pairs." })
  secondAuc!: number;

  @Field(() => Float, { description: 'First minus second.' })
  difference!: number;

  @Field(() => [Float], {
    nullable: true,
    description: 'Its 95% interval. Null where there are too few pairs or people.',
  })
  interval!: number[] | null;

  @Field(() => Float, { nullable: true, description: "t, or z under DeLong's method." })
  statistic!: number | null;

  @Field(() => Float, { nullable: true, description: 'The degrees of freedom of t.' })
  df!: number | null;

  @Field(() => Float, { nullable: true, description: 'Two-sided.' })
  p!: number | null;

  @Field(() => Float, { nullable: true, description: 'Holm-adjusted over the tests made together.' })
  adjustedP!: number | null;

  @Field(() => IntervalMethodEnum, { description: 'How the error was estimated.' })
  method!: string;
}

@ObjectType({ description: 'Tests of every two algorithms.', simpleResolvers: true })
class AlgorithmTests {
  @Field(() => [AlgorithmTest], { description: 'Two that share no pairs of both classes have none.' })
  tests!: AlgorithmTest[];
}

@ArgsType()
class AlgorithmTestArgs extends FilterArgs {
  @Field(() => [ID], { nullable: true, description: 'Which to test. By default, all.' })
  scoreSets!: string[] | null;
}

const AlgorithmTestsAnalysis = analysisOf(AlgorithmTests, 'AlgorithmTests');

@Resolver(() => Project)
export class AlgorithmTestsResolver {
  @FieldResolver(() => AlgorithmTestsAnalysis, {
    description: 'Paired tests between algorithms. Asking starts the run.',
  })
  async algorithmTests(
    @Root() project: Project,
    @Args(() => AlgorithmTestArgs) args: AlgorithmTestArgs,
    @Ctx() context: Context,
  ): Promise<Analysis<AlgorithmTests>> {
    const sets = args.scoreSets
      ? await Promise.all([...new Set(args.scoreSets)].map((id) => scoreSetOf(context, project.id, id)))
      : await scoreSetsOf(context, project.id);
    if (sets.length > MOST_TESTED) {
      throw new Refusal(
        `At most ${MOST_TESTED} score sets can be tested together.`,
        'Name fewer in `scoreSets`.',
      );
    }
    return analyse(context, project.id, algorithmTestsRun, {
      scoreSetIds: sets.map(({ id }) => id),
      filter: filterOf(args.filter),
    });
  }
}
