import type { ScoreOptions } from '@likeness/formats/options';
import type { ImportScoresParameters, ImportScoresResult } from '@likeness/store/run-kinds';
import type { ApiClient } from '../client/api-client';

/** Imports uploaded files, and waits until their scores are in the project. */
export async function importUploadedScores(
  api: ApiClient,
  project: string,
  files: ImportScoresParameters['files'],
  options: ScoreOptions = {},
): Promise<ImportScoresResult> {
  const { run } = await api.mutate<{ run: { id: string } }>(
    `mutation ($project: String!, $files: ScoreFilesInput!, $options: JSON) {
      scoresImport(project: $project, files: $files, options: $options) { run { id } errors { message remedy } } }`,
    { project, files, options },
  );
  await api.waitForRun(project, run.id);
  const answer = await api.query<{ project: { scoreImport: { result: ImportScoresResult } } }>(
    `query ($project: String!, $run: ID!) {
      project(slug: $project) { scoreImport(run: $run) { result { scoreSets { id algorithm added } warnings } } } }`,
    { project, run: run.id },
  );
  return answer.project.scoreImport.result;
}
