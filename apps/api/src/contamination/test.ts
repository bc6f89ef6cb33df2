import type { MatcherKind } from '@likeness/faces/matchers';
import { GraphQLDateTimeISO } from 'graphql-scalars';
import { Field, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { payloadOf } from '../graphql/payload';
import { MatcherChoice, MatcherEnum } from '../matchers/matcher';
import { analysisOf } from '../runs/analysis';
import { ContaminationResult } from './result';

const RuleEnum = { ONE_PERSON: 'one-person', RANDOM_PEOPLE: 'random-people', LOOKALIKE: 'lookalike' };
registerEnumType(RuleEnum, {
  name: 'IntruderRule',
  description:
    "Who intrudes: one person, a different person for each photo, or the matcher's nearest lookalike.",
});

const BASE = { description: 'Someone whose average is contaminated and tested.' };

@ObjectType({ ...BASE, simpleResolvers: true })
@InputType('BasePersonInput', BASE)
class BasePerson {
  @Field(() => ID, { description: "The person's id." })
  identity!: string;

  @Field(() => [ID], {
    nullable: true,
    description: 'The photos that the pure average is drawn from. By default, all of theirs.',
  })
  photos?: string[] | null;

  @Field(() => [ID], {
    nullable: true,
    description:
      'Intruding photos picked by hand, in the order that they enter. They take the place of the rule.',
  })
  intruderPhotos?: string[] | null;
}

const PARAMETERS = { description: 'What a contamination test does. Each has a default.' };

@ObjectType({ ...PARAMETERS, simpleResolvers: true })
@InputType('ContaminationParametersInput', PARAMETERS)
export class ContaminationParameters extends MatcherChoice {
  @Field(() => [BasePerson], {
    nullable: true,
    description: 'By default everyone. The others are enrolled pure.',
  })
  base?: BasePerson[] | null;

  @Field(() => RuleEnum, { nullable: true, description: 'Who intrudes where no photos are picked by hand.' })
  rule?: string | null;

  @Field(() => ID, {
    nullable: true,
    description: 'The one person. By default each base person gets another at random.',
  })
  intruder?: string | null;

  @Field(() => Int, { nullable: true, description: 'Photos in each average.' })
  photosPerAverage?: number | null;

  @Field(() => [Int], {
    nullable: true,
    description: 'How many of those are replaced. By default, tenths of the average.',
  })
  levels?: number[] | null;

  @Field(() => Int, { nullable: true, description: 'How many seeded draws each figure is a mean of.' })
  repeats?: number | null;
}

@ObjectType({ description: 'A curated test of how much contamination averages can bear.' })
export class ContaminationTest {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => String, { description: 'Its name, unique in the project.' })
  name!: string;

  @Field(() => String, { description: "The lab's notes on it." })
  notes!: string;

  @Field(() => ContaminationParameters, { description: 'Its people, intruders and levels.' })
  parameters!: ContaminationParameters;

  @Field(() => GraphQLDateTimeISO, { description: 'When it was made.' })
  createdAt!: Date;
}

@InputType({ description: 'What is left out stays as it is.' })
export class ContaminationTestInput {
  @Field(() => String, { nullable: true, description: 'Its name.' })
  name?: string | null;

  @Field(() => String, { nullable: true, description: 'Notes on it.' })
  notes?: string | null;

  @Field(() => ID, { nullable: true, description: 'Its suite. Null takes it out of one.' })
  suite?: string | null;

  @Field(() => ContaminationParameters, {
    nullable: true,
    description: 'They replace all the earlier ones. A change to any but the matcher clears its results.',
  })
  parameters?: ContaminationParameters | null;
}

export const ContaminationAnalysis = analysisOf(ContaminationResult, 'Contamination');

@ObjectType({ description: "A test's latest run with one matcher." })
export class ContaminationOutcome {
  @Field(() => MatcherEnum, { description: 'The matcher.' })
  matcher!: MatcherKind;

  @Field(() => ContaminationAnalysis, { description: 'The run and its result.' })
  analysis!: unknown;
}

export const ContaminationTestConnection = connectionOf(ContaminationTest, 'ContaminationTest');
export const ContaminationTestPayload = payloadOf(ContaminationTest, 'ContaminationTest');
