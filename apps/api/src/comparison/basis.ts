import { Field, Int, ObjectType } from 'type-graphql';

@ObjectType({ description: 'Trials that are left out, all for one reason.', simpleResolvers: true })
class TrialProblem {
  @Field(() => String, {
    description: 'The reason: unknown pair, truth conflict, no truth, off scale or unnamed.',
  })
  kind!: string;

  @Field(() => Int, { description: 'How many.' })
  trials!: number;

  @Field(() => String, { description: 'The reason in words, with the first few trials.' })
  message!: string;

  @Field(() => String, { description: 'What to do about it.' })
  remedy!: string;
}

@ObjectType({ description: 'Something that trials can be filtered or split by.', simpleResolvers: true })
class TrialAttribute {
  @Field(() => String, { description: 'Its name in `by` and `where`.' })
  name!: string;

  @Field(() => String, { description: 'What it describes: participant, pair or trial.' })
  level!: string;

  @Field(() => [String], { nullable: true, description: 'Null where there are too many to choose from.' })
  values!: string[] | null;
}

@ObjectType({ description: 'What went into a result, and what was left out of it.', simpleResolvers: true })
class TrialBasis {
  @Field(() => [String], { description: 'The names of the experiments.' })
  experiments!: string[];

  @Field(() => Int, { description: 'How many participants are excluded.' })
  excludedParticipants!: number;

  @Field(() => [String], { description: 'The algorithms whose scores chose the pairs. They get no verdict.' })
  chosenBy!: string[];

  @Field(() => [TrialProblem], { description: 'The trials that could not be used.' })
  problems!: TrialProblem[];

  @Field(() => [TrialAttribute], { description: 'The attributes of the trials, before any filter.' })
  attributes!: TrialAttribute[];

  @Field(() => [String], { description: 'Each experiment and exposure time, where there are several.' })
  conditions!: string[];
}

@ObjectType({ description: 'A result computed from trials.', simpleResolvers: true })
export class ResultOnTrials {
  @Field(() => TrialBasis, { description: 'What went into it.' })
  basis!: TrialBasis;
}
