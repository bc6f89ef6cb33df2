import { ArgsType, Field, Float, ID, InputType, ObjectType } from 'type-graphql';
import { Attribute } from '../graphql/attributes';
import { connectionOf, PageArgs } from '../graphql/connection';
import { payloadOf } from '../graphql/payload';

@ObjectType({ description: "One participant's judgement of one pair.", simpleResolvers: true })
export class Trial {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => Float, { nullable: true, description: "Its place in the participant's session." })
  number!: number | null;

  @Field(() => Float, { nullable: true, description: "On the experiment's scale. Null is no response." })
  rating!: number | null;

  @Field(() => Float, { nullable: true, description: 'The reaction time.' })
  rtMs!: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'How long the pair was shown. Null where that was unlimited or is not known.',
  })
  exposureMs!: number | null;
}

@InputType({ description: "A trial's details. Whatever is left out stays as it is, and null empties it." })
export class TrialInput {
  @Field(() => Float, { nullable: true, description: "Its place in the participant's session." })
  number?: number | null;

  @Field(() => Float, { nullable: true, description: "On the experiment's scale." })
  rating?: number | null;

  @Field(() => Float, { nullable: true, description: 'The reaction time.' })
  rtMs?: number | null;

  @Field(() => Float, { nullable: true, description: 'How long the pair was shown.' })
  exposureMs?: number | null;

  @Field(() => [Attribute], {
    nullable: true,
    description: 'All its attributes, in place of the present ones.',
  })
  attributes?: Attribute[] | null;
}

@ArgsType()
export class TrialArgs extends PageArgs {
  @Field(() => ID, { nullable: true, description: 'Only those of this experiment.' })
  experiment?: string | null;

  @Field(() => ID, { nullable: true, description: 'Only those of this participant.' })
  participant?: string | null;

  @Field(() => String, { nullable: true, description: 'Only those of the pair with this name.' })
  pair?: string | null;

  @Field(() => String, { nullable: true, description: 'Only those that showed this photo, on either side.' })
  probe?: string | null;

  @Field(() => String, { nullable: true, description: 'Only those that showed this photo too.' })
  target?: string | null;
}

export const TrialConnection = connectionOf(Trial, 'Trial');
export const TrialPayload = payloadOf(Trial, 'Trial');
