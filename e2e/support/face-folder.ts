import { syntheticPhotos } from '@likeness/demo/faces';
import { writePts } from '@likeness/formats/landmarks';
import { ERRORS } from './api';

/** A lab's folder of generated faces with landmarks. `misfile` maps a photo's name to the folder it lands in. */
export async function faceFolder({ people, photosPerPerson, misfile = {} as Record<string, string> }) {
  const files: { name: string; buffer: Buffer }[] = [];
  for await (const { identity, name, jpeg, landmarks } of syntheticPhotos({ people, photosPerPerson })) {
    const path = `${misfile[name] ?? identity}/${name}`;
    files.push({ name: path, buffer: jpeg });
    files.push({ name: path.replace(/jpg$/, 'pts'), buffer: Buffer.from(writePts(landmarks)) });
  }
  return files;
}

export async function importFolder(api, slug, files, options = {}) {
  const uploads = await Promise.all(files.map(({ name, buffer }) => api.upload(slug, name, buffer)));
  const { run } = await api.mutate(
    `mutation ($uploads: [ID!]!, $options: PhotoImportOptions) {
      photosImport(project: "${slug}", uploads: $uploads, options: $options) { run { id } ${ERRORS} } }`,
    { uploads, options },
  );
  await api.succeeded(slug, run.id);
  await api.idle(slug);
}
