import type { Transaction } from '@likeness/store/database';
import { Field, ID, ObjectType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { byId } from '../graphql/load';
import { payloadOf } from '../graphql/payload';

@ObjectType({ description: 'A person in the photos.' })
export class Identity {
  @Field(() => ID, { description: 'Their id.' })
  id!: string;

  @Field(() => String, { description: 'Their name or code, by which scores and pairs refer to them.' })
  name!: string;

  projectId!: string;
  attributes!: unknown;
}

export const IdentityConnection = connectionOf(Identity, 'Identity');
export const IdentityPayload = payloadOf(Identity, 'Identity');

export async function identitiesById(db: Transaction, ids: string[]): Promise<Map<string, Identity>> {
  return byId(await db.identity.findMany({ where: { id: { in: ids } } }));
}
