import { PhotoVerdict } from '@likeness/store/database';
import { GraphQLDateTimeISO } from 'graphql-scalars';
import { Field, ID, ObjectType, registerEnumType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { payloadOf } from '../graphql/payload';

registerEnumType(PhotoVerdict, {
  name: 'PhotoVerdict',
  description:
    'To leave a photo where it is, take it out of averages and studies, or file it under someone else.',
});

@ObjectType({ description: 'What someone decided about a photo that might be misfiled.' })
export class PhotoDecision {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => PhotoVerdict, { description: 'What was decided.' })
  verdict!: PhotoVerdict;

  @Field(() => String, { description: 'Who decided.' })
  decidedBy!: string;

  @Field(() => GraphQLDateTimeISO, { description: 'When.' })
  decidedAt!: Date;

  @Field(() => GraphQLDateTimeISO, { nullable: true, description: 'When it was undone, if it was.' })
  undoneAt!: Date | null;
}

export const PhotoDecisionConnection = connectionOf(PhotoDecision, 'PhotoDecision');
export const PhotoDecisionPayload = payloadOf(PhotoDecision, 'PhotoDecision');
