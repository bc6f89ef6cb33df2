import { RunStatus } from '@likeness/store/database';
import { GraphQLDateTimeISO } from 'graphql-scalars';
import { Field, Float, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { payloadOf } from '../graphql/payload';

registerEnumType(RunStatus, { name: 'RunStatus', description: 'How far a run has got.' });

@ObjectType({ description: 'Why a run failed.' })
export class RunFailure {
  @Field(() => String, { description: 'What went wrong.' })
  message!: string;

  @Field(() => String, { description: 'What to do about it.' })
  remedy!: string;
}

@ObjectType({ description: 'Something that a result depends on.' })
export class RunInput {
  @Field(() => String, { description: 'What it is.' })
  name!: string;

  @Field(() => String, { description: 'The SHA-256 of its content when the run was asked for.' })
  hash!: string;
}

@ObjectType({
  description: 'One piece of work for the worker. The same question of the same data is run once.',
})
export class Run {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => String, { description: 'What kind of work it is, such as "roc".' })
  kind!: string;

  @Field(() => String, { description: 'What it does, in words.' })
  title!: string;

  @Field(() => RunStatus, { description: 'How far it has got.' })
  status!: RunStatus;

  @Field(() => Float, { description: 'The share of the work that is done, from 0 to 1.' })
  progress!: number;

  @Field(() => Int, { description: 'The version of the method that it uses.' })
  methodVersion!: number;

  @Field(() => GraphQLDateTimeISO, { description: 'When it was asked for.' })
  createdAt!: Date;

  @Field(() => GraphQLDateTimeISO, { nullable: true, description: 'When a worker last took it.' })
  startedAt!: Date | null;

  @Field(() => GraphQLDateTimeISO, { nullable: true, description: 'When it ended.' })
  finishedAt!: Date | null;
}

export const RunConnection = connectionOf(Run, 'Run');
export const RunPayload = payloadOf(Run, 'Run');
