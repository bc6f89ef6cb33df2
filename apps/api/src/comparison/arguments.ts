import { ArgsType, Field, ID, InputType, Int, registerEnumType } from 'type-graphql';

enum Correction {
  LOG_LINEAR = 'log-linear',
  EXTREMES = 'extremes',
}
registerEnumType(Correction, {
  name: 'RateCorrection',
  description:
    'How rates of 0 and 1 are kept finite for d′: (x + 0.5) / (n + 1) on every rate, or 1 / 2n on those alone.',
});

@InputType({ description: 'Keeps the trials in which an attribute has one of some values.' })
class TrialFilter {
  @Field(() => String, { description: 'An attribute of pairs, participants or trials.' })
  attribute!: string;

  @Field(() => [String], { description: 'The values to keep.' })
  values!: string[];
}

@ArgsType()
export class TrialChoiceArgs {
  @Field(() => [ID], {
    nullable: true,
    description:
      'By default, the one of the fitting task with the most participants. Several must share a scale.',
  })
  experiments?: string[] | null;

  @Field(() => [ID], { nullable: true, description: 'By default, all that hold any of the rated pairs.' })
  scoreSets?: string[] | null;

  @Field(() => [TrialFilter], { nullable: true, description: 'Only the trials that pass all of these.' })
  where?: TrialFilter[] | null;

  @Field(() => Int, {
    nullable: true,
    description: 'Accept a result up to this many seconds old if only new online answers have come since.',
  })
  maxAge?: number | null;
}

@ArgsType()
class PoolingArgs extends TrialChoiceArgs {
  @Field(() => Boolean, { nullable: true, description: 'Treat all experiments and exposure times as one.' })
  pool?: boolean | null;
}

@ArgsType()
class DetectionArgs extends PoolingArgs {
  @Field(() => Correction, { nullable: true, description: 'By default, LOG_LINEAR.' })
  correction?: Correction | null;
}

@ArgsType()
export class PeopleArgs extends DetectionArgs {
  @Field(() => String, {
    nullable: true,
    description:
      'Also give results for each value of this attribute. A comparison takes difficulty, where there is one.',
  })
  by?: string | null;
}

@ArgsType()
export class ComparisonArgs extends PeopleArgs {
  @Field(() => Int, { nullable: true, description: 'For the bands. No verdict depends on it.' })
  seed?: number | null;
}

@ArgsType()
export class ExperimentArgs extends DetectionArgs {
  @Field(() => [String], {
    nullable: true,
    description: "The ANOVA's within-participant factors. By default difficulty and the faces' sex.",
  })
  within?: string[] | null;

  @Field(() => [String], {
    nullable: true,
    description: "Its between-participant factors. By default the participant's sex.",
  })
  between?: string[] | null;
}

@ArgsType()
export class NameVerificationArgs extends TrialChoiceArgs {
  @Field(() => String, {
    nullable: true,
    description: 'The attribute that tells photos from averages. By default image_type.',
  })
  imageType?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "The attribute that counts an average's photos. By default photos.",
  })
  photosPerAverage?: string | null;

  @Field(() => String, {
    nullable: true,
    description:
      'The attribute that is no where the participant does not know the person. By default familiar.',
  })
  familiar?: string | null;
}

@ArgsType()
class OneConditionArgs extends PoolingArgs {
  @Field(() => String, {
    nullable: true,
    description: 'The experiment and exposure time. By default the one with the most participants.',
  })
  condition?: string | null;
}

@ArgsType()
export class FusionArgs extends OneConditionArgs {
  @Field(() => Int, { nullable: true, description: 'The most people in a team. By default 10.' })
  largestTeam?: number | null;

  @Field(() => Int, { nullable: true, description: 'How many random teams of each size.' })
  teams?: number | null;

  @Field(() => Int, { nullable: true, description: 'For the teams.' })
  seed?: number | null;
}

@ArgsType()
export class DisagreementArgs extends OneConditionArgs {
  @Field(() => Int, {
    nullable: true,
    description: 'How many pairs to list for each algorithm. By default 20.',
  })
  limit?: number | null;
}
