import type { Landmarks, Point } from '@likeness/formats/data';
import type { LandmarkSource, Transaction } from '../database';

interface NewLandmarks extends Landmarks {
  photoId: string;
  source: LandmarkSource;
  doubts: string[];
}

const BATCH_PHOTOS = 2000;

/** To the four decimals that landmark files hold, so that an export gives the same results as what it came from. */
export function roundedPoints(points: Point[]): Point[] {
  return points.map(([x, y]) => [Number(x.toFixed(4)), Number(y.toFixed(4))]);
}

/** Puts a new version in use for each photo, and keeps the earlier ones. Deleted photos are passed over. */
export async function addLandmarks(tx: Transaction, added: NewLandmarks[]): Promise<void> {
  for (let start = 0; start < added.length; start += BATCH_PHOTOS) {
    const batch = added
      .slice(start, start + BATCH_PHOTOS)
      .map((each) => ({ ...each, points: roundedPoints(each.points) }));
    // Or else two edits at once would take the same version number.
    await tx.$executeRaw`
      SELECT FROM "Photo" WHERE id = ANY(${batch.map(({ photoId }) => photoId)}::text[])
      ORDER BY id FOR NO KEY UPDATE`;
    await tx.$executeRaw`
      WITH added AS (
        INSERT INTO "Landmarks" ("photoId", version, scheme, points, source, doubts)
        SELECT "photoId", (SELECT coalesce(max(version), 0) + 1 FROM "Landmarks" WHERE "photoId" = given."photoId"),
          given.scheme, points, source, given.doubts
        FROM json_populate_recordset(NULL::"Landmarks", ${JSON.stringify(batch)}::json) given
        JOIN "Photo" ON id = "photoId"
        RETURNING "photoId", version, scheme, doubts)
      UPDATE "Photo" SET "landmarksVersion" = version, scheme = added.scheme, doubts = added.doubts,
        approved = approved AND added.doubts = '{}'
      FROM added WHERE id = "photoId"`;
  }
}
