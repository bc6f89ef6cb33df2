import { identificationRun } from '@likeness/store/run-kinds';
import type { NamedScoreSet } from '@likeness/store/scores';
import { Args, Ctx, Field, FieldResolver, Float, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { analyse, analysisOf, type Analysis } from '../runs/analysis';
import type { Context } from '../server/context';
import { FilterArgs, filterOf } from './pair-filter';
import { ScoreSet } from './score-set';

@ObjectType({
  description: 'How often the right answer is among the best few. A tie counts against the probe.',
  simpleResolvers: true,
})
class RankPoint {
  @Field(() => Int, { description: 'How many of the best count.' })
  rank!: number;

  @Field(() => Int, { description: 'Probes whose match is among them.' })
  hits!: number;

  @Field(() => Float, { description: 'Their share.' })
  hitRate!: number;
}

@ObjectType({ description: 'A rank-k (CMC) curve.', simpleResolvers: true })
class Identification {
  @Field(() => String, {
    description:
      'What is ranked: "people", each by their best target, or "targets" where only a mask gives the truth.',
  })
  candidates!: string;

  @Field(() => Int, { description: 'How many candidates there are.' })
  gallerySize!: number;

  @Field(() => Int, { description: 'Probes with a match in the gallery. Hit rates are shares of these.' })
  probes!: number;

  @Field(() => Int, { description: 'Probes left out for want of one.' })
  probesWithoutMatch!: number;

  @Field(() => [RankPoint], { description: 'Every rank up to 100, then wider steps.' })
  ranks!: RankPoint[];
}

const IdentificationAnalysis = analysisOf(Identification, 'Identification');

@Resolver(() => ScoreSet)
export class IdentificationResolver {
  @FieldResolver(() => IdentificationAnalysis, {
    nullable: true,
    description: 'Its rank-k curve, if it is a matrix. Asking starts the run.',
  })
  async identification(
    @Root() set: NamedScoreSet,
    @Args(() => FilterArgs) { filter }: FilterArgs,
    @Ctx() context: Context,
  ): Promise<Analysis<Identification> | null> {
    if (set.layout !== 'matrix') return null;
    return analyse(context, set.algorithm.projectId, identificationRun, {
      scoreSetId: set.id,
      filter: filterOf(filter),
    });
  }
}
