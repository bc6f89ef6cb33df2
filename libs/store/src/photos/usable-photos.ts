import type { Landmarks, Size } from '@likeness/formats/data';
import { Prisma, type Transaction } from '../database';
import { hashOf } from '../runs/hash-of';

/** True of a Photo `photo` that averages and studies may use. */
export const isUsable = Prisma.sql`
  (photo."landmarksVersion" IS NOT NULL AND NOT photo.excluded AND NOT 'mirrored' = ANY(photo.doubts))`;

/** Photos that are cropped alike need no landmarks. */
function isStudied(aligned: boolean): Prisma.Sql {
  return aligned ? Prisma.sql`"fileId" IS NOT NULL AND NOT excluded` : isUsable;
}

export interface PhotoSubset {
  photoIds?: string[];
  identityIds?: string[];
}

export interface UsablePhoto extends Size {
  id: string;
  name: string;
  identityId: string | null;
  /** Its person's name. */
  identity: string | null;
  /** Its person's, then its own. */
  attributes: Record<string, string>;
  fileId: string;
  landmarks: Landmarks;
  landmarksVersion: number;
  warpId: string | null;
}

function usableIn(projectId: string, { photoIds, identityIds }: PhotoSubset, test = isUsable): Prisma.Sql {
  return Prisma.sql`photo."projectId" = ${projectId} AND ${test}
    ${photoIds ? Prisma.sql`AND photo.id = ANY(${photoIds}::text[])` : Prisma.empty}
    ${identityIds ? Prisma.sql`AND photo."identityId" = ANY(${identityIds}::text[])` : Prisma.empty}`;
}

const BATCH_PHOTOS = 2000;

/** Those with landmarks that are neither excluded nor mirrored, by name. Other ids are passed over. */
export async function usablePhotos(
  db: Transaction,
  projectId: string,
  subset: PhotoSubset = {},
): Promise<UsablePhoto[]> {
  const photos: UsablePhoto[] = [];
  for (let full = true; full;) {
    const batch = await db.$queryRaw<UsablePhoto[]>`
      SELECT photo.id, photo.name, "identityId", person.name AS identity, "fileId", width, height, "warpId",
        coalesce(person.attributes, '{}') || photo.attributes AS attributes, "landmarksVersion",
        json_build_object('scheme', marks.scheme, 'points', points) AS landmarks
      FROM "Photo" photo JOIN "Landmarks" marks ON "photoId" = photo.id AND version = "landmarksVersion"
      LEFT JOIN "Identity" person ON person.id = "identityId"
      WHERE ${usableIn(projectId, subset)} AND photo.name > ${photos.at(-1)?.name ?? ''}
      ORDER BY photo.name LIMIT ${BATCH_PHOTOS}`;
    photos.push(...batch);
    full = batch.length === BATCH_PHOTOS;
  }
  // Databases differ in how they order text.
  return photos.sort((first, second) => (first.name < second.name ? -1 : 1));
}

/** For a run's `inputs`: it changes with anything that `usablePhotos` would give, and comes back if that does. */
export async function photosFingerprint(
  db: Transaction,
  projectId: string,
  { aligned = false, ...subset }: PhotoSubset & { aligned?: boolean } = {},
): Promise<string> {
  return hashOf(
    await db.$queryRaw`
      SELECT sum(hashtextextended(
        concat_ws(' ', photo.id, "landmarksVersion", person.name, person.attributes, photo.attributes), 0))::text
      FROM "Photo" photo LEFT JOIN "Identity" person ON person.id = "identityId"
      WHERE ${usableIn(projectId, subset, isStudied(aligned))}`,
  );
}

/** Copies count once. */
export async function countPeopleWithPhotos(
  db: Transaction,
  projectId: string,
  least: number,
  aligned: boolean,
): Promise<number> {
  const [{ people }] = await db.$queryRaw<{ people: number }[]>`
    SELECT count(*)::int AS people FROM (
      SELECT FROM "Photo" photo WHERE ${usableIn(projectId, {}, isStudied(aligned))} AND "identityId" IS NOT NULL
      GROUP BY "identityId" HAVING count(DISTINCT "fileId") >= ${least}) enough`;
  return people;
}

/** Schemes are never mixed, so this parts the photos of the commonest scheme from the rest. */
export function byCommonestScheme<Photo extends { landmarks: Landmarks }>(
  photos: Photo[],
): { kept: Photo[]; leftOut: Photo[] } {
  const counts = new Map<string, number>();
  for (const { landmarks } of photos) counts.set(landmarks.scheme, (counts.get(landmarks.scheme) ?? 0) + 1);
  const [commonest] = [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1))[0] ?? [];
  return {
    kept: photos.filter(({ landmarks }) => landmarks.scheme === commonest),
    leftOut: photos.filter(({ landmarks }) => landmarks.scheme !== commonest),
  };
}
