import { Field, Float, Int, ObjectType } from 'type-graphql';
import { analysisOf } from '../runs/analysis';
import { ResultOnTrials } from './basis';

@ObjectType({ description: 'Teams of one size.', simpleResolvers: true })
class FusionPoint {
  @Field(() => Int, { description: "How many people's ratings were averaged. 0 is the algorithm alone." })
  people!: number;

  @Field(() => Float, { description: 'The mean AUC of random teams.' })
  auc!: number;

  @Field(() => [Float], { description: 'The middle 95% of teams.' })
  range!: number[];
}

@ObjectType({ description: 'Teams of every size, with one algorithm or none.', simpleResolvers: true })
class FusionSeries {
  @Field(() => String, { nullable: true, description: 'Null for people alone.' })
  algorithm!: string | null;

  @Field(() => [FusionPoint], { description: 'From the smallest team to the largest.' })
  points!: FusionPoint[];
}

@ObjectType({ description: 'How accuracy grows as judgements are averaged.', simpleResolvers: true })
class FusionResult extends ResultOnTrials {
  @Field(() => String, {
    nullable: true,
    description: 'The experiment and exposure time used, where there are several.',
  })
  condition!: string | null;

  @Field(() => Int, { description: 'How many people the teams were drawn from.' })
  participants!: number;

  @Field(() => Int, { description: 'The pairs with enough ratings for the largest team.' })
  pairs!: number;

  @Field(() => [FusionSeries], { description: 'People alone, then with each algorithm.' })
  series!: FusionSeries[];

  @Field(() => String, { description: 'The result in a sentence.' })
  headline!: string;

  @Field(() => String, { description: "A paragraph for a paper's methods section." })
  methods!: string;
}

export const FusionAnalysis = analysisOf(FusionResult, 'Fusion');

@ObjectType({ description: 'A pair that people and an algorithm rank far apart.', simpleResolvers: true })
export class PairDisagreement {
  @Field(() => String, { description: 'Its name.' })
  pair!: string;

  @Field(() => String, { nullable: true, description: 'Its first photo.' })
  probe!: string | null;

  @Field(() => String, { nullable: true, description: 'Its second photo.' })
  target!: string | null;

  @Field(() => Boolean, { description: 'Whether it is a match pair.' })
  same!: boolean;

  @Field(() => Int, { description: 'How many ratings it has.' })
  ratings!: number;

  @Field(() => Float, { description: "On the experiment's scale." })
  meanRating!: number;

  @Field(() => Float, { nullable: true, description: "The algorithm's score. Null for a failed comparison." })
  score!: number | null;

  @Field(() => Float, { description: 'Where people rank it, from 0 (least alike) to 1 (most alike).' })
  peopleRank!: number;

  @Field(() => Float, { description: 'Where the algorithm ranks it.' })
  algorithmRank!: number;

  @Field(() => String, { description: 'Whose rank is nearer the truth: people or algorithm.' })
  favours!: string;
}

@ObjectType({ description: 'Where one algorithm differs from people.', simpleResolvers: true })
class AlgorithmDisagreement {
  @Field(() => String, { description: "The algorithm's name." })
  name!: string;

  @Field(() => Float, {
    nullable: true,
    description: "Spearman's correlation of its scores with the mean ratings.",
  })
  rankCorrelation!: number | null;

  @Field(() => [PairDisagreement], { description: 'The widest gap first.' })
  pairs!: PairDisagreement[];
}

@ObjectType({ description: 'The pairs on which people and algorithms disagree most.', simpleResolvers: true })
class DisagreementResult extends ResultOnTrials {
  @Field(() => String, {
    nullable: true,
    description: 'The experiment and exposure time used, where there are several.',
  })
  condition!: string | null;

  @Field(() => Int, { description: 'How many pairs were ranked.' })
  pairs!: number;

  @Field(() => [AlgorithmDisagreement], { description: 'One for each algorithm.' })
  algorithms!: AlgorithmDisagreement[];
}

export const DisagreementAnalysis = analysisOf(DisagreementResult, 'Disagreement');
