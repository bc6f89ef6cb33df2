import type { Transaction } from '@likeness/store/database';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { connectionOf } from '../graphql/connection';
import { byId } from '../graphql/load';
import { payloadOf } from '../graphql/payload';

@ObjectType({ description: 'A photo, which may be known by name only.' })
export class Photo {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => String, { description: "Its path from its person's folder on, such as ann/01.jpg." })
  name!: string;

  @Field(() => Int, { description: 'In pixels, as displayed. 0 where it is known by name only.' })
  width!: number;

  @Field(() => Int, { description: 'In pixels, as displayed.' })
  height!: number;

  @Field(() => Boolean, { description: 'Whether it is left out of every average and study.' })
  excluded!: boolean;

  @Field(() => Boolean, { description: 'Whether someone has reviewed it and let it pass.' })
  approved!: boolean;

  projectId!: string;
  identityId!: string | null;
  fileId!: string | null;
  attributes!: unknown;
  landmarksVersion!: number | null;
  doubts!: string[];
  hasCopy!: boolean;
}

export const PhotoConnection = connectionOf(Photo, 'Photo');
export const PhotoPayload = payloadOf(Photo, 'Photo');

export async function photosById(db: Transaction, ids: string[]): Promise<Map<string, Photo>> {
  return byId(await db.photo.findMany({ where: { id: { in: ids } } }));
}
