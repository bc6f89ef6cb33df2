import { GraphQLDateTimeISO } from 'graphql-scalars';
import { Field, ID, ObjectType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { payloadOf } from '../graphql/payload';

@ObjectType({ description: 'Pairs that were chosen for an experiment, or that its trials name.' })
export class PairSet {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => String, { description: 'Its name.' })
  name!: string;

  @Field(() => GraphQLDateTimeISO, { description: 'When it was made.' })
  createdAt!: Date;
}

export const PairSetConnection = connectionOf(PairSet, 'PairSet');
export const PairSetPayload = payloadOf(PairSet, 'PairSet');
