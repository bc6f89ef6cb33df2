import { Role } from '@likeness/store/database';
import { GraphQLDateTimeISO } from 'graphql-scalars';
import { Field, ID, ObjectType, registerEnumType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { payloadOf } from '../graphql/payload';

registerEnumType(Role, {
  name: 'Role',
  description: 'What someone may do in a project.',
  valuesConfig: {
    VIEWER: { description: 'Reads and downloads.' },
    EDITOR: { description: 'Also imports, changes and deletes data, and runs experiments.' },
    OWNER: { description: 'Also manages members, erases people, and changes or deletes the project.' },
  },
});

@ObjectType({ description: 'Someone with an account on this server.' })
export class User {
  @Field(() => ID, { description: 'Their id.' })
  id!: string;

  @Field(() => String, { description: 'What they call themselves.' })
  name!: string;

  @Field(() => String, { description: 'What they sign in with.' })
  email!: string;
}

@ObjectType({ description: "A user's place in a project." })
export class Member {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => User, { description: 'Who it is.' })
  user!: User;

  @Field(() => Role, { description: 'What they may do.' })
  role!: Role;
}

@ObjectType({ description: 'A link to join a project that has not been used yet.' })
export class Invitation {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => String, { description: 'Whom it is for.' })
  email!: string;

  @Field(() => Role, { description: 'The role that it gives.' })
  role!: Role;

  @Field(() => GraphQLDateTimeISO, { description: 'When it runs out.' })
  expiresAt!: Date;
}

@ObjectType({ description: "A script's key to one project." })
export class ApiToken {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => String, { description: 'What it is for.' })
  name!: string;

  @Field(() => Role, { description: 'What it may do, as long as its maker may too.' })
  role!: Role;

  @Field(() => User, { nullable: true, description: "Who made it. Null for the server's owner." })
  user!: User | null;

  @Field(() => GraphQLDateTimeISO, { description: 'When it was made.' })
  createdAt!: Date;

  @Field(() => GraphQLDateTimeISO, { nullable: true, description: 'When it runs out, if ever.' })
  expiresAt!: Date | null;
}

export const UserConnection = connectionOf(User, 'User');
export const MemberConnection = connectionOf(Member, 'Member');
export const MemberPayload = payloadOf(Member, 'Member');
export const InvitationConnection = connectionOf(Invitation, 'Invitation');
export const ApiTokenConnection = connectionOf(ApiToken, 'ApiToken');
