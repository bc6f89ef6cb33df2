import { loadedInTurn } from '@likeness/faces/averages';
import type { ImportPhotosResult } from '@likeness/store/run-kinds';
import type { ApiClient } from '../client/api-client';

interface PhotoImportOptions {
  pointFrame?: 'DISPLAYED' | 'STORED';
  person?: string;
  detect?: boolean;
}

export interface PhotoFile {
  /** Its path within the collection. */
  name: string;
  content: Uint8Array | { path: string };
}

const AT_ONCE = 4;

/** Uploads files and imports them, and waits until their photos are in the project. */
export async function sendPhotos(
  api: ApiClient,
  project: string,
  files: PhotoFile[],
  options: PhotoImportOptions = {},
  onProgress?: (fraction: number) => void,
): Promise<ImportPhotosResult> {
  const uploads: string[] = [];
  for await (const [, id] of loadedInTurn(
    files,
    ({ name, content }) => api.upload(project, name, content),
    AT_ONCE,
  )) {
    uploads.push(id);
    onProgress?.(uploads.length / files.length / 2);
  }
  const { run } = await api.mutate<{ run: { id: string } }>(
    `mutation ($project: String!, $uploads: [ID!]!, $options: PhotoImportOptions) {
      photosImport(project: $project, uploads: $uploads, options: $options) { run { id } errors { message remedy } } }`,
    { project, uploads, options },
  );
  await api.waitForRun(project, run.id, (fraction) => onProgress?.((1 + fraction) / 2));
  onProgress?.(1);
  const answer = await api.query<{ project: { photoImport: { result: ImportPhotosResult } } }>(
    `query ($project: String!, $run: ID!) { project(slug: $project) { photoImport(run: $run) { result {
      photosAdded photosHeld peopleAdded landmarksAdded described copies problems { file message remedy } } } } }`,
    { project, run: run.id },
  );
  return answer.project.photoImport.result;
}
