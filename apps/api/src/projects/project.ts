import { GraphQLDateTimeISO } from 'graphql-scalars';
import { Field, ID, ObjectType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { payloadOf } from '../graphql/payload';

@ObjectType({ description: "A lab's photos, scores, experiments and results. Access is granted by project." })
export class Project {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => String, { description: 'Its name in addresses and commands.' })
  slug!: string;

  @Field(() => String, { description: 'Its name on pages.' })
  name!: string;

  @Field(() => String, { description: 'What it is for.' })
  description!: string;

  @Field(() => Boolean, { description: 'Whether its data is simulated, and must be shown as such.' })
  simulated!: boolean;

  @Field(() => GraphQLDateTimeISO, { description: 'When it was made.' })
  createdAt!: Date;
}

export const ProjectConnection = connectionOf(Project, 'Project');
export const ProjectPayload = payloadOf(Project, 'Project');
