import { StudyKind } from '@likeness/store/database';
import { GraphQLDateTimeISO } from 'graphql-scalars';
import { Field, Float, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { payloadOf } from '../graphql/payload';
import { MatcherChoice } from '../matchers/matcher';

registerEnumType(StudyKind, { name: 'StudyKind', description: "Which of Jenkins and Burton's experiments." });

const DesignEnum = { COUNTERBALANCED: 'counterbalanced', UNIFORM: 'uniform' };
registerEnumType(DesignEnum, {
  name: 'GalleryDesign',
  description: 'Whether one gallery mixes the numbers of photos, or everyone in it has the same.',
});

const description = 'Each kind of study takes some of these, and has a default for each.';

@ObjectType({ description, simpleResolvers: true })
@InputType('StudyParametersInput', { description })
export class StudyParameters extends MatcherChoice {
  @Field(() => Int, { nullable: true, description: 'How many seeded draws each figure is a mean of.' })
  repeats?: number | null;

  @Field(() => [Int], {
    nullable: true,
    description: 'Recognition and convergence: the numbers of photos per average.',
  })
  photos?: number[] | null;

  @Field(() => DesignEnum, { nullable: true, description: 'Recognition: how galleries are made up.' })
  design?: string | null;

  @Field(() => Int, { nullable: true, description: 'Convergence: photos in the reference average.' })
  referencePhotos?: number | null;

  @Field(() => Int, { nullable: true, description: "Outside matcher: each person's probe photos." })
  probesPerPerson?: number | null;

  @Field(() => Int, { nullable: true, description: 'Simulation: how many people.' })
  people?: number | null;

  @Field(() => Int, { nullable: true, description: 'Simulation: photos in each average.' })
  photosPerAverage?: number | null;

  @Field(() => Int, { nullable: true, description: 'Simulation: dimensions on which people differ.' })
  identityDimensions?: number | null;

  @Field(() => Float, {
    nullable: true,
    description: "Simulation: the standard deviation of one person's photos on those.",
  })
  identitySpread?: number | null;

  @Field(() => Int, { nullable: true, description: 'Simulation: dimensions of image noise.' })
  imageDimensions?: number | null;

  @Field(() => [Float], { nullable: true, description: 'Simulation: the standard deviations of that noise.' })
  noise?: number[] | null;
}

@ObjectType({ description: 'A saved study of averages. Only the analyses of its own kind are not null.' })
export class Study {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => StudyKind, { description: 'Which experiment it is.' })
  kind!: StudyKind;

  @Field(() => String, { description: 'Its name, unique in the project.' })
  name!: string;

  @Field(() => String, { description: "The lab's notes on it." })
  notes!: string;

  @Field(() => StudyParameters, { description: 'All that it is run with, defaults included.' })
  parameters!: StudyParameters;

  @Field(() => GraphQLDateTimeISO, { description: 'When it was made.' })
  createdAt!: Date;
}

@InputType({ description: 'What is left out stays as it is.' })
export class StudyInput {
  @Field(() => String, { nullable: true, description: 'Its name.' })
  name?: string | null;

  @Field(() => String, { nullable: true, description: 'Notes on it.' })
  notes?: string | null;

  @Field(() => StudyParameters, {
    nullable: true,
    description: 'They replace all the earlier ones, and the study is run with them.',
  })
  parameters?: StudyParameters | null;
}

export const StudyConnection = connectionOf(Study, 'Study');
export const StudyPayload = payloadOf(Study, 'Study');
