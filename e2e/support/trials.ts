import { ERRORS, eventually, type Api } from './api';

/** The run of an import of trials once it has ended, with its result if it has one. `files` maps names to contents. */
export async function importTrials(api: Api, project, files, input = {}) {
  const uploads: string[] = [];
  for (const [name, body] of Object.entries(files)) uploads.push(await api.upload(project, name, body));
  const { run } = await api.mutate(
    `mutation ($project: String!, $input: TrialsImportInput!) { trialsImport(project: $project, input: $input) { run { id } ${ERRORS} } }`,
    { project, input: { uploads, sureSame: 1, sureDifferent: 5, ...input } },
  );
  const ended = await api.endOf(project, run.id);
  const { trialImport } = await api.project(
    project,
    `trialImport(run: "${run.id}") { result { experimentId experiment participants trials repeatedParticipants warnings } }`,
  );
  return { ...ended, ...trialImport.result };
}

/** The result of an analysis, such as `comparison(by: "sex")`, once it is ready. It throws the run's failure. */
export function analysed(api: Api, project, analysis, fields) {
  return eventually(async () => {
    const { answer } = await api.project(
      project,
      `answer: ${analysis} { run { failure { message } } result { ${fields} } }`,
    );
    if (answer.run.failure) throw new Error(answer.run.failure.message);
    return answer.result;
  });
}
