import { Prisma, type Transaction } from '../database';
import { isUsable, usablePhotos, type UsablePhoto } from '../photos/usable-photos';

/** How an average's drawing stands to the photos that it could use now. */
export interface Standing {
  id: string;
  /** Empty where there are no photos. */
  fingerprint: string;
  photoCount: number;
  upToDate: boolean;
}

/** Of the averages with these ids, or of all in a project. */
export function standingsOf(db: Transaction, which: string[] | { projectId: string }): Promise<Standing[]> {
  const chosen = Array.isArray(which)
    ? Prisma.sql`average.id = ANY(${which}::text[])`
    : Prisma.sql`average."projectId" = ${which.projectId}`;
  // In a group each person counts equally, so there it matters whose a photo is.
  return db.$queryRaw`
    SELECT average.id, now.*, now.fingerprint = coalesce(drawing.fingerprint, '') AS "upToDate"
    FROM "Average" average LEFT JOIN "Drawing" drawing ON drawing."averageId" = average.id, LATERAL (
      SELECT count(*)::int AS "photoCount",
        coalesce(sum(hashtextextended(concat_ws(' ', id, "landmarksVersion", person), 0))::text, '') AS fingerprint
      FROM (
        SELECT photo.*, NULL AS person FROM "Photo" photo WHERE photo."identityId" = average."identityId"
        UNION ALL SELECT photo.*, NULL FROM "AveragePhoto" JOIN "Photo" photo ON photo.id = "photoId"
          WHERE "averageId" = average.id
        UNION ALL SELECT photo.*, "identityId" FROM "AveragePerson" JOIN "Photo" photo USING ("identityId")
          WHERE "averageId" = average.id
      ) photo WHERE ${isUsable}) now
    WHERE ${chosen} ORDER BY average.id`;
}

/** The photos that an average could use now. Where it is of a group, they are to be averaged person by person. */
export async function membersOf(
  db: Transaction,
  id: string,
): Promise<{ photos: UsablePhoto[]; isGroup: boolean }> {
  const average = await db.average.findUnique({ where: { id }, include: { photos: true, people: true } });
  if (!average) return { photos: [], isGroup: false };
  const { projectId, identityId, photos, people } = average;
  const subset =
    photos.length > 0
      ? { photoIds: photos.map(({ photoId }) => photoId) }
      : { identityIds: identityId ? [identityId] : people.map((person) => person.identityId) };
  return { photos: await usablePhotos(db, projectId, subset), isGroup: people.length > 0 };
}
