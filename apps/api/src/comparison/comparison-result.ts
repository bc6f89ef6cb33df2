import { Field, Float, Int, ObjectType, registerEnumType } from 'type-graphql';
import { analysisOf } from '../runs/analysis';
import { ResultOnTrials } from './basis';
import { BandPoint, Humans, RatePoint } from './people-result';

enum Verdict {
  BETTER = 'better',
  WORSE = 'worse',
  UNDECIDED = 'undecided',
}
registerEnumType(Verdict, { name: 'Verdict', description: 'How an algorithm stands against people.' });

@ObjectType({
  description: 'One algorithm against people, on the pairs that they rated.',
  simpleResolvers: true,
})
class AlgorithmComparison {
  @Field(() => String, { description: "The algorithm's name." })
  name!: string;

  @Field(() => Int, { description: 'Rated pairs on which it failed.' })
  failed!: number;

  @Field(() => Int, { description: 'Rated pairs that it was never given.' })
  unscored!: number;

  @Field(() => Float, { nullable: true, description: 'Its AUC on all rated pairs.' })
  auc!: number | null;

  @Field(() => Float, { nullable: true, description: 'The same without its failures.' })
  aucWithoutFailures!: number | null;

  @Field(() => Float, { nullable: true, description: "The mean of its AUCs on each participant's pairs." })
  meanAuc!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "The same once its scores are on each participant's scale.",
  })
  meanAucOnScale!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "`meanAucOnScale` minus people's mean AUC. Positive favours the algorithm.",
  })
  difference!: number | null;

  @Field(() => Float, { nullable: true, description: 'Of the difference.' })
  standardError!: number | null;

  @Field(() => Float, { nullable: true, description: "The test's degrees of freedom." })
  df!: number | null;

  @Field(() => [Float], { nullable: true, description: 'The 95% interval of the difference, not adjusted.' })
  interval!: number[] | null;

  @Field(() => Float, { nullable: true, description: 'Holm-adjusted across algorithms.' })
  p!: number | null;

  @Field(() => Float, { nullable: true, description: 'Before that adjustment.' })
  unadjustedP!: number | null;

  @Field(() => Verdict, { nullable: true, description: 'Null where no test is possible or fair.' })
  verdict!: Verdict | null;

  @Field(() => String, { nullable: true, description: 'Why there is no verdict, or what qualifies it.' })
  note!: string | null;

  @Field(() => [[Float]], {
    description: "Ranges of false accept rate where its curve lies above people's. Not a test.",
  })
  leads!: number[][];

  @Field(() => [RatePoint], { description: 'Its ROC on the rated pairs.' })
  curve!: RatePoint[];

  @Field(() => [BandPoint], { description: 'The band of that curve.' })
  band!: BandPoint[];

  @Field(() => String, { description: 'The verdict in words.' })
  sentence!: string;
}

@ObjectType({ description: 'People and algorithms on some of the trials.', simpleResolvers: true })
class ComparisonPanel {
  @Field(() => String, { nullable: true, description: "The attribute's value, or null for all trials." })
  group!: string | null;

  @Field(() => Int, { description: 'How many pairs were rated.' })
  pairs!: number;

  @Field(() => Int, { description: 'Of those, match pairs.' })
  matches!: number;

  @Field(() => Int, { description: 'Of those, non-match pairs.' })
  nonMatches!: number;

  @Field(() => String, { description: 'What the jackknife deleted: identity or pair.' })
  unit!: string;

  @Field(() => Int, { description: 'How many of those there were.' })
  units!: number;

  @Field(() => Float, { description: 'How many pairs the median participant rated.' })
  medianPairsPerParticipant!: number;

  @Field(() => Humans, { description: "People's summaries." })
  humans!: Humans;

  @Field(() => [AlgorithmComparison], { description: 'Each algorithm against them.' })
  algorithms!: AlgorithmComparison[];

  @Field(() => String, { description: 'All the verdicts in one sentence.' })
  headline!: string;
}

@ObjectType({ description: 'The comparison in one experiment at one exposure time.', simpleResolvers: true })
class ConditionComparison {
  @Field(() => String, { nullable: true, description: 'Its name, or null where there is only one.' })
  condition!: string | null;

  @Field(() => ComparisonPanel, { description: 'On all its trials.' })
  overall!: ComparisonPanel;

  @Field(() => [ComparisonPanel], { description: 'For each value of `by`.' })
  groups!: ComparisonPanel[];

  @Field(() => String, {
    nullable: true,
    description: "A warning, where an algorithm's AUC on all that it scored is far from that here.",
  })
  untypicalPairs!: string | null;
}

@ObjectType({ description: 'Whether each algorithm beats people.', simpleResolvers: true })
class ComparisonResult extends ResultOnTrials {
  @Field(() => String, { nullable: true, description: 'The attribute that makes the groups.' })
  by!: string | null;

  @Field(() => [ConditionComparison], { description: 'The one with the most participants comes first.' })
  conditions!: ConditionComparison[];

  @Field(() => [String], { description: 'What a reader must know to judge the result.' })
  notes!: string[];

  @Field(() => String, { description: "A paragraph for a paper's methods section." })
  methods!: string;
}

export const ComparisonAnalysis = analysisOf(ComparisonResult, 'Comparison');
