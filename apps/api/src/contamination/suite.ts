import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { payloadOf } from '../graphql/payload';

@ObjectType({ description: 'Contamination tests that are run and read together.' })
export class ContaminationSuite {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => String, { description: 'Its name, unique in the project.' })
  name!: string;

  @Field(() => String, { description: "The lab's notes on it." })
  notes!: string;
}

@InputType({ description: 'What is left out stays as it is.' })
export class ContaminationSuiteInput {
  @Field(() => String, { nullable: true, description: 'Its name.' })
  name?: string | null;

  @Field(() => String, { nullable: true, description: 'Notes on it.' })
  notes?: string | null;
}

export const ContaminationSuiteConnection = connectionOf(ContaminationSuite, 'ContaminationSuite');
export const ContaminationSuitePayload = payloadOf(ContaminationSuite, 'ContaminationSuite');
