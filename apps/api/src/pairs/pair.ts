import { Field, Float, ID, ObjectType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { payloadOf } from '../graphql/payload';

@ObjectType({
  description: 'Two photos, to be judged the same person or not. Named by `name`, by its photos, or by both.',
})
export class Pair {
  @Field(() => ID, { description: 'Its id.' })
  id!: number;

  @Field(() => String, { nullable: true, description: 'Its own name.' })
  name!: string | null;

  @Field(() => String, { nullable: true, description: 'The name of the first photo.' })
  probe!: string | null;

  @Field(() => String, { nullable: true, description: 'The name of the second photo.' })
  target!: string | null;

  @Field(() => String, { nullable: true, description: 'Who is in the first photo.' })
  probeIdentity!: string | null;

  @Field(() => String, { nullable: true, description: 'Who is in the second photo.' })
  targetIdentity!: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Whether it is a match pair. Null where only trials name it, and they do not say.',
  })
  same!: boolean | null;

  @Field(() => Float, { nullable: true, description: 'The score by which it was chosen, if it was.' })
  baselineScore!: number | null;
}

export const PairConnection = connectionOf(Pair, 'Pair');
export const PairPayload = payloadOf(Pair, 'Pair');
