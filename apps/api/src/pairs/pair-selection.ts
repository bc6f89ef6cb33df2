import { Field, Float, InputType, Int, ObjectType } from 'type-graphql';
import { PairFilter } from '../scores/pair-filter';
import { ScoreHistogram } from '../scores/roc';
import { DirectionEnum } from '../scores/score-set';

@ObjectType({
  description: "One class's scores after filtering, on the algorithm's own scale.",
  simpleResolvers: true,
})
class ClassSpread {
  @Field(() => Float, { description: 'How many pairs were scored.' })
  count!: number;

  @Field(() => Float, { description: 'Their mean.' })
  mean!: number;

  @Field(() => Float, { description: 'Their standard deviation.' })
  sd!: number;

  @Field(() => Float, { description: 'The score beyond which a pair is easy.' })
  easyCutOff!: number;

  @Field(() => Float, { description: 'The score beyond which a pair is difficult.' })
  difficultCutOff!: number;
}

@ObjectType({ description: 'One kind of pair that was sampled.', simpleResolvers: true })
class SelectionCell {
  @Field(() => Boolean, { description: 'Match or non-match.' })
  same!: boolean;

  @Field(() => String, { description: '"easy" or "difficult".' })
  difficulty!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The value of the balanced attribute, if there is one.',
  })
  group!: string | null;

  @Field(() => Float, { description: 'How many pairs lie beyond the cut-off.' })
  available!: number;

  @Field(() => Int, { description: 'How many were chosen.' })
  chosen!: number;

  @Field(() => String, {
    nullable: true,
    description: '"cut-off" or "cap", where fewer were chosen than asked for.',
  })
  shortBecause!: string | null;

  @Field(() => Float, {
    nullable: true,
    description: 'The cut-off, in standard deviations, that would fill a short cell. Null if none would.',
  })
  fillingCutOff!: number | null;
}

@ObjectType({ description: "How a set's pairs were chosen.", simpleResolvers: true })
export class PairSelection {
  @Field(() => String, { description: "The label of the baseline's scores at the time." })
  algorithm!: string;

  @Field(() => DirectionEnum, { description: 'How those were read.' })
  direction!: string;

  @Field(() => Int, { description: 'Pairs asked for in each cell.' })
  perCell!: number;

  @Field(() => Float, { description: 'Standard deviations from the mean of the class.' })
  cutOff!: number;

  @Field(() => Int, { description: 'The seed of the sample.' })
  seed!: number;

  @Field(() => PairFilter, { nullable: true, description: 'How the pairs were narrowed first.' })
  filter!: PairFilter | null;

  @Field(() => String, { nullable: true, description: 'The attribute whose values have cells of their own.' })
  balanceBy!: string | null;

  @Field(() => Int, { nullable: true, description: 'The most pairs that one person may be in.' })
  maxPerPerson!: number | null;

  @Field(() => ClassSpread, { description: "The match pairs' scores." })
  matches!: ClassSpread;

  @Field(() => ClassSpread, { description: "The non-match pairs' scores." })
  nonMatches!: ClassSpread;

  @Field(() => Float, { description: 'Failed comparisons, which are never chosen.' })
  failed!: number;

  @Field(() => [SelectionCell], { description: 'What each cell holds.' })
  cells!: SelectionCell[];

  @Field(() => ScoreHistogram, { description: 'Both distributions.' })
  histogram!: ScoreHistogram;
}

@InputType({ description: 'How to choose pairs.' })
export class PairSelectionInput {
  @Field(() => String, { nullable: true, description: "The new pair set's name." })
  name!: string | null;

  @Field(() => Int, {
    description: 'Pairs in each cell: match or non-match, easy or difficult, and each value of `balanceBy`.',
  })
  perCell!: number;

  @Field(() => Float, {
    nullable: true,
    description: "How many standard deviations from its class's mean a pair must lie. By default 2.",
  })
  cutOff!: number | null;

  @Field(() => Int, { nullable: true, description: 'Fixes the sample. By default 1.' })
  seed!: number | null;

  @Field(() => PairFilter, { nullable: true, description: 'Narrows the pairs first.' })
  filter!: PairFilter | null;

  @Field(() => String, {
    nullable: true,
    description: 'An attribute that both photos must share, and whose values get cells of their own.',
  })
  balanceBy!: string | null;

  @Field(() => Int, { nullable: true, description: 'The most pairs that one person may be in.' })
  maxPerPerson!: number | null;
}
