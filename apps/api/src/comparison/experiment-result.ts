import { Field, Float, Int, ObjectType } from 'type-graphql';
import { analysisOf } from '../runs/analysis';
import { ResultOnTrials } from './basis';

@ObjectType({ description: 'A mean over participants.', simpleResolvers: true })
class ParticipantMean {
  @Field(() => Int, { description: 'How many.' })
  participants!: number;

  @Field(() => Float, { description: 'The mean.' })
  mean!: number;

  @Field(() => Float, { nullable: true, description: 'Null with one participant.' })
  standardError!: number | null;

  @Field(() => [Float], { nullable: true, description: 'Its 95% interval.' })
  interval!: number[] | null;
}

@ObjectType({ description: 'Mean d′ at one level of a factor.', simpleResolvers: true })
class DPrimeCell extends ParticipantMean {
  @Field(() => String, { nullable: true, description: 'Null where there is no factor.' })
  level!: string | null;

  @Field(() => Float, { description: 'The mean hit rate.' })
  meanHitRate!: number;

  @Field(() => Float, { description: 'The mean false alarm rate.' })
  meanFalseAlarmRate!: number;

  @Field(() => Float, { description: 'The mean criterion.' })
  meanCriterion!: number;
}

@ObjectType({ description: 'The mean time of correct answers, in milliseconds.', simpleResolvers: true })
class ReactionTimeCell extends ParticipantMean {
  @Field(() => String, { nullable: true, description: 'Null where there is no factor.' })
  level!: string | null;

  @Field(() => Boolean, { description: 'Whether on match pairs.' })
  same!: boolean;
}

@ObjectType({ description: 'A row of an ANOVA table.', simpleResolvers: true })
class AnovaEffect {
  @Field(() => [String], { description: 'One for a main effect, several for an interaction.' })
  factors!: string[];

  @Field(() => Float, { description: 'Type III.' })
  sumOfSquares!: number;

  @Field(() => Float, { description: 'Its degrees of freedom.' })
  df!: number;

  @Field(() => Float, { description: 'Of its error term.' })
  errorSumOfSquares!: number;

  @Field(() => Float, { description: 'Of its error term.' })
  errorDf!: number;

  @Field(() => Float, { nullable: true, description: 'Null where there is no error variance.' })
  f!: number | null;

  @Field(() => Float, { nullable: true, description: 'Not corrected for sphericity.' })
  p!: number | null;

  @Field(() => Float, { nullable: true, description: 'The size of the effect.' })
  partialEtaSquared!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "Greenhouse and Geisser's, for within effects of more than one degree of freedom.",
  })
  epsilon!: number | null;

  @Field(() => Float, { nullable: true, description: 'With that correction.' })
  correctedP!: number | null;

  @Field(() => String, { description: 'As a paper would give it.' })
  sentence!: string;
}

@ObjectType({ description: 'A mixed ANOVA.', simpleResolvers: true })
class AnovaTable {
  @Field(() => [String], { description: 'The factors within participants.' })
  within!: string[];

  @Field(() => [String], { description: 'The factors between participants.' })
  between!: string[];

  @Field(() => Int, { description: 'How many it includes.' })
  participants!: number;

  @Field(() => [String], { description: 'Those without a value in every cell.' })
  leftOut!: string[];

  @Field(() => [AnovaEffect], { description: 'Its rows.' })
  effects!: AnovaEffect[];

  @Field(() => String, {
    nullable: true,
    description: 'Why there are no effects, where the data cannot give them.',
  })
  note!: string | null;
}

@ObjectType({ description: 'A rate over participants at one trial number.', simpleResolvers: true })
class TrialRate {
  @Field(() => Float, { description: 'The trial number.' })
  trial!: number;

  @Field(() => Float, { description: 'The rate.' })
  rate!: number;
}

@ObjectType({ description: "Pearson's correlation with trial number.", simpleResolvers: true })
class TrendCorrelation {
  @Field(() => Float, { description: 'The coefficient.' })
  r!: number;

  @Field(() => Float, { description: 'Its degrees of freedom.' })
  df!: number;

  @Field(() => Float, { description: 'Two-sided.' })
  p!: number;

  @Field(() => [Float], { nullable: true, description: 'Its 95% interval.' })
  interval!: number[] | null;
}

@ObjectType({ description: 'How a rate changes over a session.', simpleResolvers: true })
class Trend {
  @Field(() => [TrialRate], { description: 'At each trial number.' })
  points!: TrialRate[];

  @Field(() => TrendCorrelation, {
    nullable: true,
    description: 'Null with under three points, or a constant rate.',
  })
  correlation!: TrendCorrelation | null;
}

@ObjectType({ description: 'Whether accuracy changes over a session.', simpleResolvers: true })
class Fatigue {
  @Field(() => Trend, { description: 'On match pairs.' })
  verificationRate!: Trend;

  @Field(() => Trend, { description: 'On non-match pairs.' })
  falseAcceptRate!: Trend;

  @Field(() => String, { description: 'The result in words.' })
  sentence!: string;
}

@ObjectType({ description: 'One experiment at one exposure time.', simpleResolvers: true })
class ConditionResult {
  @Field(() => String, { nullable: true, description: 'Its name, or null where there is only one.' })
  condition!: string | null;

  @Field(() => Int, { description: 'How many answered.' })
  participants!: number;

  @Field(() => [DPrimeCell], { description: 'At each level of the factor.' })
  dPrime!: DPrimeCell[];

  @Field(() => AnovaTable, { description: 'Of d′.' })
  anova!: AnovaTable;

  @Field(() => Fatigue, { nullable: true, description: 'Null without trial numbers.' })
  fatigue!: Fatigue | null;

  @Field(() => [ReactionTimeCell], { description: 'Empty without reaction times.' })
  reactionTimes!: ReactionTimeCell[];
}

@ObjectType({ description: 'Mean d′ in one condition against another.', simpleResolvers: true })
class ConditionContrast {
  @Field(() => [String], { description: 'The two.' })
  conditions!: string[];

  @Field(() => Float, { description: 'The first minus the second.' })
  difference!: number;

  @Field(() => [Float], { description: 'Its 95% interval.' })
  interval!: number[];

  @Field(() => Float, { description: 'The test statistic.' })
  t!: number;

  @Field(() => Float, { description: 'Its degrees of freedom.' })
  df!: number;

  @Field(() => Float, { description: 'Holm-adjusted across the contrasts.' })
  p!: number;

  @Field(() => String, { description: 'The result in words.' })
  sentence!: string;
}

@ObjectType({ description: 'The comparison of experiments or exposure times.', simpleResolvers: true })
class AcrossConditions {
  @Field(() => AnovaTable, { description: 'Of d′, with the condition as a factor.' })
  anova!: AnovaTable;

  @Field(() => [ConditionContrast], { description: 'Every two conditions.' })
  contrasts!: ConditionContrast[];
}

@ObjectType({ description: 'The sensitivity of people, by condition.', simpleResolvers: true })
class ExperimentResult extends ResultOnTrials {
  @Field(() => String, {
    nullable: true,
    description: 'The first within-participant factor, usually difficulty.',
  })
  factor!: string | null;

  @Field(() => [ConditionResult], { description: 'In order of name.' })
  conditions!: ConditionResult[];

  @Field(() => AcrossConditions, { nullable: true, description: 'Null with one condition.' })
  across!: AcrossConditions | null;

  @Field(() => String, { description: 'The result in a sentence.' })
  headline!: string;

  @Field(() => String, { description: "A paragraph for a paper's methods section." })
  methods!: string;
}

export const ExperimentAnalysis = analysisOf(ExperimentResult, 'Experiment');

@ObjectType({ description: 'The mean time of correct answers, in milliseconds.', simpleResolvers: true })
class NameVerificationCell extends ParticipantMean {
  @Field(() => String, { description: 'Photo or average.' })
  imageType!: string;

  @Field(() => String, { description: "Valid where the name was the face's own, else invalid." })
  cue!: string;

  @Field(() => Float, { nullable: true, description: 'Given only in `byPhotos`.' })
  photosPerAverage!: number | null;

  @Field(() => Float, { description: 'The mean share of correct answers.' })
  accuracy!: number;
}

@ObjectType({
  description: 'How fast people verify names against photos and averages.',
  simpleResolvers: true,
})
class NameVerificationResult extends ResultOnTrials {
  @Field(() => Int, { description: 'How many answered.' })
  participants!: number;

  @Field(() => Int, { description: 'Trials left out because the participant did not know the person.' })
  unfamiliarTrials!: number;

  @Field(() => [NameVerificationCell], { description: 'By image type and cue.' })
  cells!: NameVerificationCell[];

  @Field(() => [NameVerificationCell], {
    description: 'The same, split by the number of photos in an average.',
  })
  byPhotos!: NameVerificationCell[];

  @Field(() => AnovaTable, { description: 'Of reaction time.' })
  anova!: AnovaTable;

  @Field(() => String, { description: 'The result in a sentence.' })
  headline!: string;

  @Field(() => String, { description: "A paragraph for a paper's methods section." })
  methods!: string;
}

export const NameVerificationAnalysis = analysisOf(NameVerificationResult, 'NameVerification');
