import type { ImportTrialsParameters, ImportTrialsResult } from '@likeness/store/run-kinds';
import type { ApiClient } from '../client/api-client';

/** Imports uploaded files, and waits until their trials are in the project. */
export async function importUploadedTrials(
  api: ApiClient,
  project: string,
  input: Pick<ImportTrialsParameters, 'uploads' | 'mapping'> & Partial<ImportTrialsParameters>,
): Promise<ImportTrialsResult> {
  const { run } = await api.mutate<{ run: { id: string } }>(
    `mutation ($project: String!, $input: TrialsImportInput!) {
      trialsImport(project: $project, input: $input) { run { id } errors { message remedy } } }`,
    { project, input },
  );
  await api.waitForRun(project, run.id);
  const answer = await api.query<{ project: { trialImport: { result: ImportTrialsResult } } }>(
    `query ($project: String!, $run: ID!) { project(slug: $project) {
      trialImport(run: $run) { result { experimentId experiment participants trials repeatedParticipants warnings } } } }`,
    { project, run: run.id },
  );
  return answer.project.trialImport.result;
}
