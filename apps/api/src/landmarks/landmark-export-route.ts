import { schemeNamed } from '@likeness/faces/shapes';
import type { Landmarks } from '@likeness/formats/data';
import { writePts, writeTem } from '@likeness/formats/landmarks';
import type { Transaction } from '@likeness/store/database';
import { found } from '../server/refusal';
import { projectRoute } from '../server/route';
import { sendZip } from '../server/send-zip';

const BATCH_PHOTOS = 200;

type Named = Landmarks & { name: string };

export function temOf(landmarks: Landmarks): string {
  return writeTem(landmarks, schemeNamed(landmarks.scheme)?.curves);
}

const writers = new Map([
  ['tem', temOf],
  ['pts', writePts],
]);

function stemOf(name: string): string {
  return name.replace(/\.\w+$/, '');
}

async function* landmarksIn(
  db: Transaction,
  projectId: string,
  identityId: string | null,
): AsyncIterable<Named> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const batch: Named[] = await db.$queryRaw`
      SELECT name, marks.scheme, points FROM "Photo"
      JOIN "Landmarks" marks ON "photoId" = id AND version = "landmarksVersion"
      WHERE "projectId" = ${projectId} AND name > ${after}
      AND (${identityId}::text IS NULL OR "identityId" = ${identityId}) ORDER BY name LIMIT ${BATCH_PHOTOS}`;
    yield* batch;
    after = batch.at(-1)?.name;
  }
}

/** The landmarks in use, in files named as their photos. `?identity=ID` gives one person's. */
export const landmarkExportRoute = projectRoute({
  method: 'get',
  path: '/landmarks/:format',
  access: 'view',
  async handle({ params: { format }, query: { identity } }, response, { db, project }) {
    const write = found(writers.get(format), 'format of landmarks');
    const names = await db.photo.findMany({ where: { projectId: project.id }, select: { name: true } });
    const sharing = Map.groupBy(names, ({ name }) => stemOf(name).toLowerCase());
    async function* files(): AsyncIterable<[string, string]> {
      for await (const photo of landmarksIn(db, project.id, typeof identity === 'string' ? identity : null)) {
        // Where there are both a.jpg and a.png, a.tem could belong to either.
        const stem = stemOf(photo.name);
        yield [
          `${sharing.get(stem.toLowerCase())?.length === 1 ? stem : photo.name}.${format}`,
          write(photo),
        ];
      }
    }
    await sendZip(response, `${project.slug}-landmarks-${format}.zip`, files());
  },
});
