import { Field, ID, ObjectType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { payloadOf } from '../graphql/payload';

@ObjectType({ description: 'A face recognition algorithm, known by its scores.' })
export class Algorithm {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => String, { description: 'Its name, which no other algorithm of the project has.' })
  name!: string;

  @Field(() => String, { description: "The lab's notes on it." })
  description!: string;

  projectId!: string;
}

export const AlgorithmConnection = connectionOf(Algorithm, 'Algorithm');
export const AlgorithmPayload = payloadOf(Algorithm, 'Algorithm');
