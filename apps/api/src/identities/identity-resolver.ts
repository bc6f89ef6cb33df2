import type { Transaction } from '@likeness/store/database';
import { Arg, Args, Ctx, FieldResolver, ID, Int, Resolver, Root } from 'type-graphql';
import { Attribute, listAttributes } from '../graphql/attributes';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { load } from '../graphql/load';
import { Photo, PhotoConnection } from '../photos/photo';
import { nameHolding, withAttributes } from '../photos/photo-filter';
import { Project } from '../projects/project';
import type { Context } from '../server/context';
import { found } from '../server/refusal';
import { Identity, IdentityConnection } from './identity';

export async function findIdentity(
  { db }: Context,
  projectId: string,
  id: string,
  field = 'id',
): Promise<Identity> {
  return found(await db.identity.findUnique({ where: { id, projectId } }), 'person', field);
}

async function photoCounts(db: Transaction, ids: string[]): Promise<Map<string, number>> {
  const counts = await db.photo.groupBy({
    by: 'identityId',
    where: { identityId: { in: ids } },
    _count: true,
  });
  return new Map(counts.map(({ identityId, _count }) => [identityId as string, _count]));
}

interface Range {
  id: string;
  skip: number;
  take: number;
}

async function photoPages(db: Transaction, ranges: Range[]): Promise<Map<Range, Photo[]>> {
  const rows = await db.$queryRaw<(Photo & { place: number })[]>`
    SELECT photo.*, place FROM json_to_recordset(${JSON.stringify(ranges.map((range, place) => ({ ...range, place })))}::json)
      AS page(id text, skip bigint, take int, place int),
    LATERAL (SELECT * FROM "Photo" WHERE "identityId" = page.id ORDER BY name OFFSET skip LIMIT take) photo
    ORDER BY place, name`;
  const pages = new Map<Range, Photo[]>(ranges.map((range) => [range, []]));
  for (const row of rows) pages.get(ranges[row.place])?.push(row);
  return pages;
}

@Resolver(() => Project)
export class ProjectIdentitiesResolver {
  @FieldResolver(() => IdentityConnection, { description: 'The people in its photos, by name.' })
  identities(
    @Root() { id: projectId }: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('search', () => String, { nullable: true, description: 'Only those whose name holds this.' })
    search: string | null,
    @Arg('attributes', () => [Attribute], { nullable: true, description: 'Attributes that they have.' })
    attributes: Attribute[] | null,
    @Ctx() { db }: Context,
  ): Page<Identity> {
    const where = { projectId, name: nameHolding(search), AND: withAttributes(attributes) };
    return paged(
      page,
      (range) => db.identity.findMany({ where, orderBy: { name: 'asc' }, ...range }),
      () => db.identity.count({ where }),
    );
  }

  @FieldResolver(() => Identity, { description: 'One of its people.' })
  identity(
    @Root() project: Project,
    @Arg('id', () => ID, { description: "The person's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<Identity> {
    return findIdentity(context, project.id, id);
  }
}

@Resolver(() => Identity)
export class IdentityResolver {
  @FieldResolver(() => [Attribute], { description: 'Their attributes, such as sex.' })
  attributes(@Root() identity: Identity): Attribute[] {
    return listAttributes(identity.attributes);
  }

  @FieldResolver(() => Int, { description: 'How many photos they have.' })
  async photoCount(@Root() { id }: Identity, @Ctx() context: Context): Promise<number> {
    return (await load(context, photoCounts, id)) ?? 0;
  }

  @FieldResolver(() => PhotoConnection, { description: 'Their photos, by name.' })
  photos(
    @Root() identity: Identity,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() context: Context,
  ): Page<Photo> {
    return paged(
      page,
      async (range) => (await load(context, photoPages, { id: identity.id, ...range })) ?? [],
      () => this.photoCount(identity, context),
    );
  }
}
