import { GraphQLDateTimeISO } from 'graphql-scalars';
import { ArgsType, Field, Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Attribute } from '../graphql/attributes';
import { connectionOf, PageArgs } from '../graphql/connection';
import { payloadOf } from '../graphql/payload';

@ObjectType({ description: 'One person in one experiment.', simpleResolvers: true })
export class Participant {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => String, { description: 'What the lab calls them, unique in the experiment.' })
  name!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Why analyses leave them out. Null for someone who counts.',
  })
  exclusionReason!: string | null;

  @Field(() => Int, { description: 'How many trials they have.' })
  trialCount!: number;

  @Field(() => GraphQLDateTimeISO, { description: 'When they were added.' })
  createdAt!: Date;
}

@InputType({ description: "A participant's details. Whatever is left out stays as it is." })
export class ParticipantInput {
  @Field(() => String, { nullable: true, description: 'What the lab calls them.' })
  name?: string | null;

  @Field(() => [Attribute], {
    nullable: true,
    description: 'All their attributes, in place of the present ones.',
  })
  attributes?: Attribute[] | null;
}

@ArgsType()
export class ParticipantArgs extends PageArgs {
  @Field(() => ID, { nullable: true, description: 'Only those in this experiment.' })
  experiment?: string | null;

  @Field(() => String, { nullable: true, description: 'Only those whose name holds this text.' })
  search?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Only those who are excluded, or only those who are not.',
  })
  excluded?: boolean | null;

  @Field(() => [Attribute], { nullable: true, description: 'Only those with all these attributes.' })
  attributes?: Attribute[] | null;
}

@ArgsType()
export class ExclusionRuleArgs {
  @Field(() => Float, { nullable: true, description: 'Too fast: a median reaction time below this.' })
  minMedianRtMs?: number | null;

  @Field(() => Int, { nullable: true, description: 'Unfinished: fewer answered trials than this.' })
  minTrials?: number | null;
}

export const ParticipantConnection = connectionOf(Participant, 'Participant');
export const ParticipantPayload = payloadOf(Participant, 'Participant');
