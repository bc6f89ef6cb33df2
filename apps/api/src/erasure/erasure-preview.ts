import { ArgsType, Field, Float, ID, Int, ObjectType } from 'type-graphql';

@ArgsType()
export class ErasureArgs {
  @Field(() => String, { nullable: true, description: 'A person, by the name that photos or scores give.' })
  person?: string | null;

  @Field(() => ID, { nullable: true, description: 'Or else a participant.' })
  participant?: string | null;
}

@ObjectType({ description: 'A score set that an erasure rewrites.', simpleResolvers: true })
class ErasedScores {
  @Field(() => String, { description: 'What it is called.' })
  label!: string;

  @Field(() => Float, { description: 'How many scores it loses.' })
  scores!: number;

  @Field(() => Float, { description: 'How many it holds now.' })
  of!: number;
}

@ObjectType({ description: 'What an erasure would remove.', simpleResolvers: true })
export class ErasurePreview {
  @Field(() => [String], { description: 'The names that are taken to mean them, former ones included.' })
  names!: string[];

  @Field(() => Int, { description: 'Photos, each with its landmarks and all else that was made from it.' })
  photos!: number;

  @Field(() => [String], { description: 'Those of the photos that are copies filed under someone else.' })
  copies!: string[];

  @Field(() => Int, { description: 'Averages that hold their face. Shared ones are drawn again without it.' })
  averages!: number;

  @Field(() => [ErasedScores], { description: 'The score sets that hold them.' })
  scoreSets!: ErasedScores[];

  @Field(() => Int, { description: 'Pairs that show them, in pair sets and experiments.' })
  pairs!: number;

  @Field(() => Int, { description: "A participant's trials, or everyone's trials on a person's pairs." })
  trials!: number;

  @Field(() => Int, { description: 'Results that are emptied and marked.' })
  results!: number;

  @Field(() => Int, {
    description: "Outside matchers' score files, which go with the export that they answer.",
  })
  returnedScores!: number;

  @Field(() => Int, { description: 'Uploads that wait to be imported. All go, since any may hold them.' })
  uploads!: number;

  @Field(() => Int, { description: 'Imports in progress, which are stopped.' })
  imports!: number;

  @Field(() => Int, { description: 'Entries in the log from which their name is struck.' })
  logEntries!: number;

  @Field(() => [String], { description: 'What stays and may still concern them, for you to check.' })
  staying!: string[];
}
