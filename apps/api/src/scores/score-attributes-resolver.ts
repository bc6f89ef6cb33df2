import { scoreAttributesRun } from '@likeness/store/run-kinds';
import type { NamedScoreSet } from '@likeness/store/scores';
import { Ctx, Field, FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { analyse, analysisOf, type Analysis } from '../runs/analysis';
import type { Context } from '../server/context';
import { ScoreSet } from './score-set';

@ObjectType({
  description: 'Something that scores can be filtered or broken down by.',
  simpleResolvers: true,
})
class ScoreAttribute {
  @Field(() => String, { description: 'Its name.' })
  name!: string;

  @Field(() => String, { description: 'Whether it describes each "pair" or each "photo".' })
  of!: string;

  @Field(() => [String], { description: 'Its values in order: the first 200 where there are more.' })
  values!: string[];

  @Field(() => Int, { description: 'How many values it has.' })
  valueCount!: number;
}

@ObjectType({
  description:
    "The attributes in the scores' own files, and those of the project's people and photos of the same names.",
  simpleResolvers: true,
})
class ScoreAttributes {
  @Field(() => [ScoreAttribute], { description: 'By name.' })
  attributes!: ScoreAttribute[];
}

const ScoreAttributesAnalysis = analysisOf(ScoreAttributes, 'ScoreAttributes');

@Resolver(() => ScoreSet)
export class ScoreAttributesResolver {
  @FieldResolver(() => ScoreAttributesAnalysis, { description: 'What its pairs can be filtered by.' })
  availableAttributes(
    @Root() set: NamedScoreSet,
    @Ctx() context: Context,
  ): Promise<Analysis<ScoreAttributes>> {
    return analyse(context, set.algorithm.projectId, scoreAttributesRun, { scoreSetId: set.id });
  }
}
