import { Task } from '@likeness/store/database';
import { GraphQLJSON } from 'graphql-scalars';
import { Field, Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import { analysisOf } from '../runs/analysis';
import { FilePreview, PreviewProblem, ValueCount } from '../uploads/file-preview';

@InputType({ description: 'Uploaded files of trials, and how to read them.' })
export class TrialsImportInput {
  @Field(() => [ID], { description: 'The files: one table, or one for each participant.' })
  uploads!: string[];

  @Field(() => GraphQLJSON, {
    nullable: true,
    description: 'Which columns mean what, as in a mapping file. Plain tables need none.',
  })
  mapping?: unknown;

  @Field(() => Float, {
    nullable: true,
    description: 'The rating that means sure they are the same person, unless the mapping has a scale.',
  })
  sureSame?: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'The rating that means sure they are different people.',
  })
  sureDifferent?: number | null;

  @Field(() => String, {
    nullable: true,
    description:
      'The name of a new experiment, or of one that these participants join. By default a new one, named after the file.',
  })
  experiment?: string | null;

  @Field(() => Task, { nullable: true, description: 'What participants judged. By default, pair matching.' })
  task?: Task | null;

  @Field(() => ID, {
    nullable: true,
    description:
      'The set that holds the rated pairs. By default, one that Likeness chose if it holds them all.',
  })
  pairSet?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'The algorithm whose scores chose the pairs outside Likeness. It gets no verdict.',
  })
  chosenBy?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'Go on despite trials of unknown pairs, disputed truth or ratings off the scale. They are reported and do not count.',
  })
  skipBadTrials?: boolean | null;
}

@ObjectType({ description: 'What an import of trials added.', simpleResolvers: true })
class TrialImportResult {
  @Field(() => ID, { description: 'The experiment that holds the trials.' })
  experimentId!: string;

  @Field(() => String, { description: 'Its name.' })
  experiment!: string;

  @Field(() => Int, { description: 'How many were added.' })
  participants!: number;

  @Field(() => Int, { description: 'How many were added.' })
  trials!: number;

  @Field(() => Int, { description: 'How many were passed over because their trials were there already.' })
  repeatedParticipants!: number;

  @Field(() => [String], { description: 'What was left out or is in doubt.' })
  warnings!: string[];
}

export const TrialImportAnalysis = analysisOf(TrialImportResult, 'TrialImport');

@ObjectType({ description: 'What a mapping makes of the files.', simpleResolvers: true })
class TrialsSeen {
  @Field(() => Boolean, { description: 'Whether the counts are of the first trials only.' })
  isPartial!: boolean;

  @Field(() => Int, { description: 'How many trials.' })
  trials!: number;

  @Field(() => Int, { description: 'How many participants.' })
  participants!: number;

  @Field(() => Int, { description: 'How many trials have no rating.' })
  withoutResponse!: number;

  @Field(() => Float, {
    nullable: true,
    description: 'The mean rating of match pairs, where the files give the truth.',
  })
  matchMean!: number | null;

  @Field(() => Float, { nullable: true, description: 'The mean rating of non-match pairs.' })
  nonMatchMean!: number | null;

  @Field(() => Float, { nullable: true, description: 'The lowest rating.' })
  lowestRating!: number | null;

  @Field(() => Float, { nullable: true, description: 'The highest rating.' })
  highestRating!: number | null;

  @Field(() => [String], { description: 'The columns of the plain table.' })
  header!: string[];

  @Field(() => [[String]], { description: 'Its first rows.' })
  rows!: string[][];

  @Field(() => [String], { description: 'What was guessed or left out.' })
  warnings!: string[];
}

@ObjectType({ description: 'Uploaded files as an import would read them.', simpleResolvers: true })
export class TrialsPreview {
  @Field(() => [FilePreview], { description: 'The start of each file.' })
  files!: FilePreview[];

  @Field(() => GraphQLJSON, { description: 'The mapping given, with a proposal for all that it left out.' })
  mapping!: unknown;

  @Field(() => [ValueCount], {
    nullable: true,
    description: 'The responses as the files have them. Null where there are too many to map one by one.',
  })
  ratingValues!: ValueCount[] | null;

  @Field(() => TrialsSeen, { nullable: true, description: 'Null where there is a problem.' })
  result!: TrialsSeen | null;

  @Field(() => PreviewProblem, { nullable: true, description: 'Null where the files can be read.' })
  problem!: PreviewProblem | null;
}
