import type { Transaction } from '@likeness/store/database';
import { Arg, Args, Ctx, FieldResolver, ID, Resolver, Root } from 'type-graphql';
import { Attribute, listAttributes } from '../graphql/attributes';
import { PageArgs, paged, type Page } from '../graphql/connection';
import { load } from '../graphql/load';
import { identitiesById, Identity } from '../identities/identity';
import { Project } from '../projects/project';
import { projectUrl } from '../projects/project-url';
import type { Context } from '../server/context';
import { found } from '../server/refusal';
import { Photo, PhotoConnection } from './photo';
import { PhotoFilter, photosWhere, ReviewReason } from './photo-filter';

const COPIES_SHOWN = 20;

export async function findPhoto({ db }: Context, projectId: string, id: string): Promise<Photo> {
  return found(await db.photo.findUnique({ where: { id, projectId } }), 'photo');
}

async function photosByFile(db: Transaction, fileIds: string[]): Promise<Map<string, Photo[]>> {
  const byFile = new Map<string, Photo[]>(fileIds.map((id) => [id, []]));
  for (const photo of await db.photo.findMany({
    where: { fileId: { in: fileIds } },
    orderBy: { name: 'asc' },
  })) {
    byFile.get(photo.fileId as string)?.push(photo);
  }
  return byFile;
}

function urlOf({ id, projectId, fileId }: Photo, context: Context, file: string): Promise<string> | null {
  return fileId === null ? null : projectUrl(context, projectId, `/photos/${id}/${file}`);
}

@Resolver(() => Project)
export class ProjectPhotosResolver {
  @FieldResolver(() => PhotoConnection, { description: 'Its photos, by name.' })
  photos(
    @Root() project: Project,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => PhotoFilter, { nullable: true, description: 'Which of them.' })
    filter: PhotoFilter | null,
    @Ctx() { db }: Context,
  ): Page<Photo> {
    const where = photosWhere(project.id, filter);
    return paged(
      page,
      (range) => db.photo.findMany({ where, orderBy: { name: 'asc' }, ...range }),
      () => db.photo.count({ where }),
    );
  }

  @FieldResolver(() => Photo, { description: 'One of its photos.' })
  photo(
    @Root() project: Project,
    @Arg('id', () => ID, { description: "The photo's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<Photo> {
    return findPhoto(context, project.id, id);
  }
}

@Resolver(() => Photo)
export class PhotoResolver {
  @FieldResolver(() => Identity, { nullable: true, description: 'Whose it is, if that is known.' })
  identity(@Root() { identityId }: Photo, @Ctx() context: Context): Promise<Identity | undefined> | null {
    return identityId === null ? null : load(context, identitiesById, identityId);
  }

  @FieldResolver(() => [Attribute], { description: "Its own attributes, without its person's." })
  attributes(@Root() photo: Photo): Attribute[] {
    return listAttributes(photo.attributes);
  }

  @FieldResolver(() => String, { nullable: true, description: 'At most 256 pixels, without metadata.' })
  thumbnailUrl(@Root() photo: Photo, @Ctx() context: Context): Promise<string> | null {
    return urlOf(photo, context, 'thumbnail');
  }

  @FieldResolver(() => String, { nullable: true, description: 'At most 2048 pixels, without metadata.' })
  imageUrl(@Root() photo: Photo, @Ctx() context: Context): Promise<string> | null {
    return urlOf(photo, context, 'image');
  }

  @FieldResolver(() => String, { nullable: true, description: 'The file as it was imported.' })
  originalUrl(@Root() photo: Photo, @Ctx() context: Context): Promise<string> | null {
    return urlOf(photo, context, 'original');
  }

  @FieldResolver(() => Boolean, { description: 'Whether averages and studies use it.' })
  usable(@Root() { landmarksVersion, excluded, doubts }: Photo): boolean {
    return landmarksVersion !== null && !excluded && !doubts.includes(ReviewReason.MIRRORED);
  }

  @FieldResolver(() => [ReviewReason], {
    description: 'Why someone should look at it, unless it is approved.',
  })
  reviewReasons(@Root() { doubts, hasCopy }: Photo): string[] {
    return hasCopy ? [...doubts, ReviewReason.COPY] : doubts;
  }

  @FieldResolver(() => Photo, { nullable: true, description: 'The next photo by name that has a picture.' })
  neighbour(
    @Root() { projectId, name }: Photo,
    @Arg('filter', () => PhotoFilter, { nullable: true, description: 'Among which photos.' })
    filter: PhotoFilter | null,
    @Arg('before', () => Boolean, { defaultValue: false, description: 'True gives the previous one.' })
    before: boolean,
    @Ctx() { db }: Context,
  ): Promise<Photo | null> {
    const beyond = { fileId: { not: null }, name: before ? { lt: name } : { gt: name } };
    const where = { AND: [photosWhere(projectId, filter), beyond] };
    return db.photo.findFirst({ where, orderBy: { name: before ? 'desc' : 'asc' } });
  }

  @FieldResolver(() => [Photo], { description: `Up to ${COPIES_SHOWN} other photos with the same bytes.` })
  async copies(@Root() { id, fileId, hasCopy }: Photo, @Ctx() context: Context): Promise<Photo[]> {
    const same = hasCopy && fileId ? await load(context, photosByFile, fileId) : [];
    return (same ?? [])
      .slice(0, COPIES_SHOWN + 1)
      .filter((photo) => photo.id !== id)
      .slice(0, COPIES_SHOWN);
  }
}
