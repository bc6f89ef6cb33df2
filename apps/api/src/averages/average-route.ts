import { templatesFor, warpOf, type ProjectStore } from '@likeness/collections/photos';
import { relight, wearTexture } from '@likeness/faces/averages';
import type { Image, Landmarks } from '@likeness/formats/data';
import { encodeImage } from '@likeness/formats/images';
import { toCsv } from '@likeness/formats/tables';
import { sha256Of } from '@likeness/store/files';
import { usablePhotos } from '@likeness/store/photos';
import { temOf } from '../landmarks/landmark-export-route';
import { found, Refusal } from '../server/refusal';
import { projectRoute } from '../server/route';
import { sendStoredFile } from '../server/send-stored-file';
import { sendZip } from '../server/send-zip';
import { fileIdOf, storedBytes, storedImage, type NamedFiles } from './stored-images';

interface Drawn {
  files: NamedFiles;
  photoIds: string[];
  landmarks: Landmarks;
}

async function relit(context: ProjectStore, { files, landmarks }: Drawn, photoId: string): Promise<Buffer> {
  const [photo] = await usablePhotos(context.store.db, context.projectId, { photoIds: [photoId] });
  if (photo?.landmarks.scheme !== landmarks.scheme) {
    throw new Refusal(
      'That photo cannot light this average.',
      `Choose one that is in use, with ${landmarks.scheme} landmarks.`,
    );
  }
  const templates = await templatesFor(context, landmarks.scheme);
  const { portrait } = await warpOf(context, photo, templates, { portrait: true });
  const texture = relight(
    await storedImage(context.store, files, 'texture.png'),
    portrait as Image,
    templates.portrait,
  );
  return encodeImage(wearTexture(texture, templates.portrait, landmarks).image, 'png', { isAverage: true });
}

async function* filesToSave(
  context: ProjectStore,
  { files, photoIds, landmarks }: Drawn,
): AsyncIterable<[string, string | Buffer]> {
  const { portrait } = await templatesFor(context, landmarks.scheme);
  for (const [name, shape] of Object.entries({ image: landmarks, masked: landmarks, texture: portrait })) {
    yield [`${name}.png`, await storedBytes(context.store, files, `${name}.png`)];
    yield [`${name}.tem`, temOf(shape)];
  }
  const photos = await context.store.db.$queryRaw<{ name: string; person: string | null; fileId: string }[]>`
    SELECT photo.name, person.name AS person, "fileId"
    FROM "Photo" photo LEFT JOIN "Identity" person ON person.id = "identityId"
    WHERE photo.id = ANY(${photoIds}::text[]) ORDER BY photo.name`;
  const rows = photos.map(({ name, person, fileId }) => [name, person, sha256Of(fileId)]);
  yield ['photos.csv', toCsv(['photo', 'person', 'sha256'], rows)];
}

export const averageRoute = projectRoute({
  method: 'get',
  path: '/averages/:id/:file',
  access: 'view',
  async handle({ params: { id, file }, query }, response, { store, project }) {
    const row = await store.db.drawing.findFirst({
      where: { averageId: id, average: { projectId: project.id } },
      include: { files: true, average: { include: { identity: true } } },
    });
    const { average, ...drawing } = found(row, 'drawn average');
    const [context, drawn] = [{ store, projectId: project.id }, drawing as object as Drawn];
    const title = (average.name ?? average.identity?.name ?? '').replace(/[\\/]/g, '-');
    const name = `${title}-${file}`;
    if (file === 'average.zip') return sendZip(response, name, filesToSave(context, drawn));
    const download = 'download' in query;
    if (file !== 'relit.png')
      return sendStoredFile(response, store, fileIdOf(drawing.files, file), { name, download });
    const image = await relit(context, drawn, String(query.photo));
    if (download) response.attachment(name);
    response.type('png').set('Cache-Control', 'private, no-cache').send(image);
  },
});
