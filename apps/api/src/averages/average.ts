import { Field, ID, Int, ObjectType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { payloadOf } from '../graphql/payload';

@ObjectType({
  description: "A face average: a person's own, or a saved one of chosen photos or of a group of people.",
})
export class Average {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => String, { nullable: true, description: "What it was saved as. Null for a person's own." })
  name!: string | null;

  projectId!: string;
  identityId!: string | null;
}

@ObjectType({ description: 'An average as it was last drawn.' })
export class Drawing {
  @Field(() => ID, { description: 'It changes whenever the average is drawn again.' })
  id!: string;

  @Field(() => Int, { description: 'Of its images, in pixels.' })
  width!: number;

  @Field(() => Int, { description: 'Of its images, in pixels.' })
  height!: number;

  @Field(() => [ID], { description: 'The photos in it.' })
  photoIds!: string[];

  averageId!: string;
  projectId!: string;
  landmarks!: unknown;
}

export const AverageConnection = connectionOf(Average, 'Average');
export const AveragePayload = payloadOf(Average, 'Average');
