import { doubtsAbout, findMirrored } from '@likeness/faces/shapes';
import { insertRows, type Transaction } from '@likeness/store/database';
import { addLandmarks, roundedPoints } from '@likeness/store/photos';
import type { Entry } from './match-photos';

/** Gives the number of photos that took new landmarks. A file that was imported before does not undo later edits. */
export async function saveImportedLandmarks(tx: Transaction, entries: Entry[]): Promise<number> {
  const given = entries.flatMap(({ id, photo: { landmarks, otherFaces, width } }) =>
    landmarks && width > 0 ? { photoId: id, landmarks, otherFaces } : [],
  );
  const known = await tx.$queryRaw<{ key: string }[]>`
    SELECT "photoId" || points::text AS key FROM "Landmarks" JOIN "Photo" ON id = "photoId"
    WHERE id = ANY(${given.map(({ photoId }) => photoId)}::text[])
    AND (source = 'IMPORTED' OR version = "landmarksVersion")`;
  const keys = new Set(known.map(({ key }) => key));
  const mirrored = findMirrored(given.map(({ landmarks }) => landmarks));
  const fresh = given
    .map((each, i) => ({
      ...each,
      doubts: [...new Set([...doubtsAbout([each]), ...(mirrored[i] ? ['mirrored'] : [])])],
    }))
    .filter(({ photoId, landmarks }) => !keys.has(photoId + JSON.stringify(roundedPoints(landmarks.points))));
  await addLandmarks(
    tx,
    fresh.map(({ photoId, landmarks, doubts }) => ({ photoId, ...landmarks, doubts, source: 'IMPORTED' })),
  );
  const crowds = fresh.filter(({ otherFaces }) => otherFaces.length > 0);
  await tx.foundFaces.deleteMany({ where: { photoId: { in: crowds.map(({ photoId }) => photoId) } } });
  await insertRows(
    tx,
    'FoundFaces',
    crowds.map(({ photoId, landmarks, otherFaces }) => ({
      photoId,
      faces: [landmarks, ...otherFaces].map((face) => ({ landmarks: face })) as object,
    })),
  );
  return fresh.length;
}
