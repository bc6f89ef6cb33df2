import { Task } from '@likeness/store/database';
import { GraphQLDateTimeISO } from 'graphql-scalars';
import { Field, Float, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { payloadOf } from '../graphql/payload';

registerEnumType(Task, {
  name: 'Task',
  description: 'What participants judge: two photos, or a name and an image.',
});

@ObjectType({ description: "People's judgements of one set of pairs, on one scale.", simpleResolvers: true })
export class Experiment {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => String, { description: 'Its name, unique in the project.' })
  name!: string;

  @Field(() => String, { description: "The lab's notes on it." })
  description!: string;

  @Field(() => Task, { description: 'What participants judged.' })
  task!: Task;

  @Field(() => Float, { description: 'The rating that means sure they are the same person.' })
  sureSame!: number;

  @Field(() => Float, { description: 'The rating that means sure they are different people.' })
  sureDifferent!: number;

  @Field(() => Float, {
    nullable: true,
    description: 'The designed viewing time. Null where it is unlimited, or each trial gives its own.',
  })
  exposureMs!: number | null;

  @Field(() => ID, { description: 'The id of the set that holds its pairs.' })
  pairSetId!: string;

  @Field(() => GraphQLDateTimeISO, { description: 'When it was made.' })
  createdAt!: Date;
}

@ObjectType({ description: 'How much data an experiment holds.', simpleResolvers: true })
export class ExperimentProgress {
  @Field(() => Int, { description: 'Everyone, excluded or not.' })
  participants!: number;

  @Field(() => Int, { description: 'Those whom analyses leave out.' })
  excluded!: number;

  @Field(() => Int, { description: 'The trials of everyone.' })
  trials!: number;

  @Field(() => Int, { description: 'The pairs in its pair set.' })
  pairs!: number;
}

@InputType({ description: "An experiment's details. Whatever is left out stays as it is." })
export class ExperimentInput {
  @Field(() => String, { nullable: true, description: 'Its name.' })
  name?: string | null;

  @Field(() => String, { nullable: true, description: "The lab's notes on it." })
  description?: string | null;

  @Field(() => Task, { nullable: true, description: 'What participants judge.' })
  task?: Task | null;

  @Field(() => Float, { nullable: true, description: 'The rating that means sure they are the same person.' })
  sureSame?: number | null;

  @Field(() => Float, {
    nullable: true,
    description: 'The rating that means sure they are different people.',
  })
  sureDifferent?: number | null;

  @Field(() => Float, { nullable: true, description: 'The designed viewing time. Null removes it.' })
  exposureMs?: number | null;

  @Field(() => String, {
    nullable: true,
    description: 'The algorithm whose scores chose the pairs outside Likeness. Null removes it.',
  })
  chosenBy?: string | null;
}

export const ExperimentConnection = connectionOf(Experiment, 'Experiment');
export const ExperimentPayload = payloadOf(Experiment, 'Experiment');
