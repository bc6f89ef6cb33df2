import { Field, Float, Int, ObjectType } from 'type-graphql';
import { analysisOf } from '../runs/analysis';
import { ResultOnTrials } from './basis';

@ObjectType({ description: 'A point of a ROC.', simpleResolvers: true })
export class RatePoint {
  @Field(() => Float, { description: 'The false accept rate.' })
  far!: number;

  @Field(() => Float, { description: 'The verification rate.' })
  verificationRate!: number;
}

@ObjectType({
  description: 'The 95% limits of the verification rate at one false accept rate.',
  simpleResolvers: true,
})
export class BandPoint {
  @Field(() => Float, { description: 'The false accept rate.' })
  far!: number;

  @Field(() => Float, { description: 'The lower limit.' })
  low!: number;

  @Field(() => Float, { description: 'The upper limit.' })
  high!: number;
}

@ObjectType({
  description: 'The three summaries of a group of people. They are null where a class of pair is absent.',
  simpleResolvers: true,
})
export class Humans {
  @Field(() => Int, { description: 'Everyone who answered a trial.' })
  participants!: number;

  @Field(() => Int, { description: 'Those who answered both classes of pair.' })
  participantsInMean!: number;

  @Field(() => [String], { description: 'The names of those who did not.' })
  leftOutOfMean!: string[];

  @Field(() => Int, { description: 'Answered trials.' })
  trials!: number;

  @Field(() => Int, { description: 'Trials without a response.' })
  missing!: number;

  @Field(() => Float, {
    nullable: true,
    description: "The mean of each participant's own AUC: one typical person.",
  })
  meanAuc!: number | null;

  @Field(() => [Float], {
    nullable: true,
    description: 'Its 95% interval, with participants and pairs both random.',
  })
  meanAucInterval!: number[] | null;

  @Field(() => Float, { nullable: true, description: 'The AUC of all ratings put together.' })
  pooledAuc!: number | null;

  @Field(() => Float, { nullable: true, description: "The AUC of each pair's mean rating." })
  crowdAuc!: number | null;

  @Field(() => Float, { nullable: true, description: 'The mean share of correct answers.' })
  meanAccuracy!: number | null;

  @Field(() => Float, { nullable: true, description: 'The mean d′.' })
  meanDPrime!: number | null;

  @Field(() => Float, { nullable: true, description: 'The mean criterion.' })
  meanCriterion!: number | null;

  @Field(() => [RatePoint], { description: "The mean of the participants' ROCs." })
  meanCurve!: RatePoint[];

  @Field(() => [BandPoint], { description: 'Its band, over participants.' })
  meanBand!: BandPoint[];

  @Field(() => [RatePoint], { description: 'The ROC of all ratings put together.' })
  pooledCurve!: RatePoint[];

  @Field(() => [RatePoint], { description: "The ROC of each pair's mean rating." })
  crowdCurve!: RatePoint[];
}

@ObjectType({
  description:
    "One participant's accuracy. A figure is null where they answered no pair of a class that it needs.",
  simpleResolvers: true,
})
class ParticipantResult {
  @Field(() => String, { description: 'Their name.' })
  name!: string;

  @Field(() => Int, { description: 'Match pairs answered.' })
  matches!: number;

  @Field(() => Int, { description: 'Non-match pairs answered.' })
  nonMatches!: number;

  @Field(() => Int, { description: 'Trials without a response.' })
  missing!: number;

  @Field(() => Float, { nullable: true, description: 'The area under their ROC.' })
  auc!: number | null;

  @Field(() => Float, { nullable: true, description: 'The share of match pairs that they called the same.' })
  hitRate!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'The share of non-match pairs that they called the same.',
  })
  falseAlarmRate!: number | null;

  @Field(() => Float, { nullable: true, description: 'The share of correct answers.' })
  accuracy!: number | null;

  @Field(() => Float, { nullable: true, description: 'Their sensitivity.' })
  dPrime!: number | null;

  @Field(() => Float, { nullable: true, description: 'Their bias. Positive leans to different.' })
  criterion!: number | null;

  @Field(() => Float, { nullable: true, description: 'Their median reaction time.' })
  medianRtMs!: number | null;

  @Field(() => [RatePoint], { description: 'Their ROC.' })
  curve!: RatePoint[];
}

@ObjectType({ description: 'People on some of the trials.', simpleResolvers: true })
class PeopleGroup {
  @Field(() => String, { nullable: true, description: "The attribute's value, or null for all trials." })
  group!: string | null;

  @Field(() => Int, { description: 'How many pairs they rated.' })
  pairs!: number;

  @Field(() => Humans, { description: 'Their summaries.' })
  humans!: Humans;

  @Field(() => [ParticipantResult], { description: 'Each of them.' })
  participants!: ParticipantResult[];
}

@ObjectType({ description: 'People in one experiment at one exposure time.', simpleResolvers: true })
class ConditionPeople {
  @Field(() => String, { nullable: true, description: 'Its name, or null where there is only one.' })
  condition!: string | null;

  @Field(() => PeopleGroup, { description: 'On all its trials.' })
  overall!: PeopleGroup;

  @Field(() => [PeopleGroup], { description: 'For each value of `by`.' })
  groups!: PeopleGroup[];
}

@ObjectType({ description: 'The ROCs of people, each and in groups.', simpleResolvers: true })
class PeopleResult extends ResultOnTrials {
  @Field(() => String, { nullable: true, description: 'The attribute that makes the groups.' })
  by!: string | null;

  @Field(() => [ConditionPeople], { description: 'The one with the most participants comes first.' })
  conditions!: ConditionPeople[];
}

export const PeopleAnalysis = analysisOf(PeopleResult, 'People');
