import { Field, Float, Int, ObjectType, registerEnumType } from 'type-graphql';
import { analysisOf } from '../runs/analysis';
import { DirectionEnum } from './score-set';

const IntervalMethodEnum = { IDENTITIES: 'identities', DELONG: 'delong', PAIRS: 'pairs' };
registerEnumType(IntervalMethodEnum, {
  name: 'IntervalMethod',
  description:
    'IDENTITIES allows for pairs that share a person. The others take pairs to be independent, and are used only where identities are unknown.',
});
export { IntervalMethodEnum };

@ObjectType({ description: "An exact point of an algorithm's ROC.", simpleResolvers: true })
class ScoreCurvePoint {
  @Field(() => Float, { description: 'The false accept rate.' })
  far!: number;

  @Field(() => Float, { description: 'The share of match pairs accepted.' })
  verificationRate!: number;

  @Field(() => Float, {
    nullable: true,
    description: "On the algorithm's own scale. Null where nothing is accepted, or failures are too.",
  })
  threshold!: number | null;
}

@ObjectType({
  description: 'The 95% interval of the verification rate at one false accept rate.',
  simpleResolvers: true,
})
class ScoreBandPoint {
  @Field(() => Float, { description: 'The false accept rate.' })
  far!: number;

  @Field(() => Float, { description: 'The lower end.' })
  low!: number;

  @Field(() => Float, { description: 'The upper end.' })
  high!: number;
}

@ObjectType({
  description: 'The highest verification rate whose false accept rate is at most a target.',
  simpleResolvers: true,
})
class OperatingPoint {
  @Field(() => Float, { description: 'The target.' })
  far!: number;

  @Field(() => Float, { description: 'The share of match pairs accepted.' })
  verificationRate!: number;

  @Field(() => [Float], { nullable: true, description: 'Its 95% interval.' })
  interval!: number[] | null;

  @Field(() => Float, { description: 'The share of non-match pairs accepted.' })
  achievedFar!: number;

  @Field(() => Float, { nullable: true, description: 'Null where no match pair can be accepted.' })
  threshold!: number | null;

  @Field(() => Float, { description: 'How many match pairs are accepted.' })
  acceptedMatches!: number;

  @Field(() => Float, { description: 'How many non-match pairs are accepted.' })
  acceptedNonMatches!: number;

  @Field(() => Boolean, {
    description: 'Whether there are enough non-match pairs for the target to allow one false accept.',
  })
  resolvable!: boolean;
}

@ObjectType({ description: 'Counts of scores in equal bins. Failures are in none.', simpleResolvers: true })
export class ScoreHistogram {
  @Field(() => [Float], {
    description: "Ascending, on the algorithm's own scale: one more than there are bins.",
  })
  edges!: number[];

  @Field(() => [Float], { description: 'Match pairs in each bin.' })
  matches!: number[];

  @Field(() => [Float], { description: 'Non-match pairs in each bin.' })
  nonMatches!: number[];
}

@ObjectType({ description: 'The figures of a ROC.', simpleResolvers: true })
class RocFigures {
  @Field(() => Float, { description: 'How many match pairs there are.' })
  matches!: number;

  @Field(() => Float, { description: 'How many non-match pairs there are.' })
  nonMatches!: number;

  @Field(() => Float, { description: 'The area under the curve. A tie counts one half.' })
  auc!: number;

  @Field(() => Float, { description: 'The equal error rate.' })
  eer!: number;

  @Field(() => [OperatingPoint], { description: 'Verification rates at the chosen false accept rates.' })
  atFar!: OperatingPoint[];
}

@ObjectType({ description: "An algorithm's receiver operating characteristic.", simpleResolvers: true })
export class Roc extends RocFigures {
  @Field(() => DirectionEnum, { description: 'How the scores were read.' })
  direction!: string;

  @Field(() => Boolean, { description: 'True where neither the file nor the user gave the direction.' })
  directionAssumed!: boolean;

  @Field(() => Float, { description: 'Failed comparisons. They are counted, and rank below every score.' })
  failed!: number;

  @Field(() => RocFigures, {
    nullable: true,
    description: 'The figures with failures left out. Null where nothing failed.',
  })
  withoutFailures!: RocFigures | null;

  @Field(() => [Float], { nullable: true, description: 'The 95% interval of the AUC.' })
  aucInterval!: number[] | null;

  @Field(() => Float, { nullable: true, description: 'The standard error of the AUC.' })
  aucStandardError!: number | null;

  @Field(() => IntervalMethodEnum, { nullable: true, description: 'How the intervals were made.' })
  intervalMethod!: string | null;

  @Field(() => Int, { nullable: true, description: 'How many people there are, if that is known.' })
  identities!: number | null;

  @Field(() => [ScoreCurvePoint], { description: 'From (0, 0) to (1, 1), thinned for drawing.' })
  points!: ScoreCurvePoint[];

  @Field(() => [ScoreBandPoint], { description: 'The 95% band around the curve.' })
  band!: ScoreBandPoint[];

  @Field(() => ScoreHistogram, { description: 'The two distributions of scores.' })
  histogram!: ScoreHistogram;
}

export const RocAnalysis = analysisOf(Roc, 'Roc');
