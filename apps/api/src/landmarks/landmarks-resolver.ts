import { anchorsOf, placeTemplate, TYPICAL_FACE } from '@likeness/faces/shapes';
import type { Landmarks, Point } from '@likeness/formats/data';
import type { Transaction } from '@likeness/store/database';
import { Arg, Ctx, FieldResolver, Float, Resolver, Root } from 'type-graphql';
import * as z from 'zod';
import { load } from '../graphql/load';
import { parseInput } from '../graphql/parse-input';
import { Photo } from '../photos/photo';
import type { Context } from '../server/context';
import { LandmarksVersion, Shape, shapeOf } from './landmarks';

export const pointSchema = z.tuple([z.number(), z.number()]);
const threeClicks = z.object({ clicks: z.tuple([pointSchema, pointSchema, pointSchema]) });

async function versionsByPhoto(db: Transaction, ids: string[]): Promise<Map<string, LandmarksVersion[]>> {
  const rows = await db.landmarks.findMany({
    where: { photoId: { in: ids } },
    orderBy: { version: 'desc' },
    omit: { embedding: true },
  });
  return Map.groupBy(
    rows.map((row) => ({ ...row, ...shapeOf(row) })),
    ({ photoId }) => photoId,
  );
}

async function facesByPhoto(
  db: Transaction,
  ids: string[],
): Promise<Map<string, { landmarks: Landmarks }[]>> {
  const rows = await db.foundFaces.findMany({ where: { photoId: { in: ids } } });
  return new Map(rows.map(({ photoId, faces }) => [photoId, faces as object as { landmarks: Landmarks }[]]));
}

/** A face in the project's commonest scheme, so that the photo can be averaged with the others. */
async function usualFace({ db }: Context, projectId: string): Promise<Landmarks> {
  const [shape] = await db.$queryRaw<{ study: Landmarks }[]>`
    SELECT study FROM "Template" template WHERE "projectId" = ${projectId}
    ORDER BY (SELECT count(*) FROM "Photo" WHERE "projectId" = ${projectId} AND scheme = template.scheme) DESC, scheme LIMIT 1`;
  return shape && anchorsOf(shape.study) ? shape.study : TYPICAL_FACE;
}

@Resolver(() => Photo)
export class PhotoLandmarksResolver {
  @FieldResolver(() => LandmarksVersion, {
    nullable: true,
    description: 'The landmarks in use, if it has any.',
  })
  async landmarks(@Root() photo: Photo, @Ctx() context: Context): Promise<LandmarksVersion | undefined> {
    return (await this.landmarkVersions(photo, context)).find(
      ({ version }) => version === photo.landmarksVersion,
    );
  }

  @FieldResolver(() => [LandmarksVersion], {
    description: 'All the landmarks that it has had, newest first.',
  })
  async landmarkVersions(@Root() { id }: Photo, @Ctx() context: Context): Promise<LandmarksVersion[]> {
    return (await load(context, versionsByPhoto, id)) ?? [];
  }

  @FieldResolver(() => [Shape], { description: 'Every face that was found in it, the most prominent first.' })
  async faces(@Root() { id }: Photo, @Ctx() context: Context): Promise<Shape[]> {
    return ((await load(context, facesByPhoto, id)) ?? []).map(({ landmarks }) => shapeOf(landmarks));
  }

  @FieldResolver(() => Shape, {
    description: 'A typical face stretched onto three points, as a start for editing.',
  })
  async placedTemplate(
    @Root() photo: Photo,
    @Arg('clicks', () => [[Float]], { description: 'The centre of each eye, then of the mouth.' })
    clicks: Point[],
    @Ctx() context: Context,
  ): Promise<Shape> {
    const [leftEye, rightEye, mouth] = parseInput(threeClicks, { clicks }).clicks;
    return shapeOf(placeTemplate({ leftEye, rightEye, mouth }, await usualFace(context, photo.projectId)));
  }
}
