import { decodeOriginal } from '@likeness/collections/photos';
import { detectInPhoto, type DetectedFace } from '@likeness/faces/detection';
import { doubtsAbout } from '@likeness/faces/shapes';
import { queueAverages } from '@likeness/store/averages';
import { insertRows } from '@likeness/store/database';
import { addLandmarks } from '@likeness/store/photos';
import { findLandmarksRun } from '@likeness/store/run-kinds';
import { runOf } from '@likeness/store/runs';
import { range } from 'd3-array';
import type { Job } from '../job';

/** A few seconds' work, so that workers share a collection and little is lost with one of them. */
const PHOTOS_A_PART = 50;

const job: Job<typeof findLandmarksRun> = async ({ photoIds, replace }, context) => {
  if (photoIds.length > PHOTOS_A_PART) {
    const parts = range(0, photoIds.length, PHOTOS_A_PART).map((start) =>
      runOf(findLandmarksRun, { photoIds: photoIds.slice(start, start + PHOTOS_A_PART), replace }),
    );
    return { result: {}, parts };
  }
  const { store, projectId } = context;
  const photos = await store.db.photo.findMany({
    where: { projectId, id: { in: photoIds }, ...(!replace && { landmarksVersion: null }) },
  });
  const found = new Map<string, { faces: DetectedFace[]; version: number | null }>();
  for (const { id, name, fileId, width, height, landmarksVersion: version } of photos) {
    if (!fileId) continue;
    const faces = await detectInPhoto({ width, height }, (size) =>
      decodeOriginal(context, { name, fileId }, size),
    );
    found.set(id, { faces, version });
    context.onProgress(found.size / photos.length);
  }
  return {
    result: {},
    async commit(tx) {
      const now = await tx.$queryRaw<{ id: string; landmarksVersion: number | null }[]>`
        SELECT id, "landmarksVersion" FROM "Photo" WHERE id = ANY(${[...found.keys()]}::text[])
        ORDER BY id FOR NO KEY UPDATE`;
      // Landmarks that someone placed meanwhile stay in use.
      const searched = now.flatMap(({ id: photoId, landmarksVersion }) => {
        const search = found.get(photoId);
        return search?.version === landmarksVersion ? { photoId, faces: search.faces } : [];
      });
      await tx.foundFaces.deleteMany({ where: { photoId: { in: searched.map(({ photoId }) => photoId) } } });
      await insertRows(tx, 'FoundFaces', searched as object[]);
      const faceless = searched.flatMap(({ photoId, faces }) => (faces.length === 0 ? photoId : []));
      await tx.photo.updateMany({
        where: { id: { in: faceless }, landmarksVersion: null },
        data: { doubts: doubtsAbout([]) },
      });
      await addLandmarks(
        tx,
        searched.flatMap(({ photoId, faces }) =>
          faces[0] ? { photoId, ...faces[0].landmarks, source: 'DETECTED', doubts: doubtsAbout(faces) } : [],
        ),
      );
      await queueAverages(store, tx, projectId);
    },
  };
};

export default job;
