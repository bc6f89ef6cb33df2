import type { ApiClient } from '../client/api-client';
import { holds } from './holds';
import type { DemoPart } from './load-demo';
import { demoPhotos } from './photos';

const ERRORS = 'errors { message remedy }';

interface Study {
  id: string;
  run: { id: string };
}

async function runStudy(
  api: ApiClient,
  project: string,
  kind: string,
  input: { name: string; notes?: string; parameters?: object },
): Promise<Study | null> {
  if (await holds(api, project, 'studies', input.name)) return null;
  const { study } = await api.mutate<{ study: Study }>(
    `mutation ($project: String!, $kind: StudyKind!, $input: StudyInput!) {
      studyCreate(project: $project, kind: $kind, input: $input) { study { id run { id } } ${ERRORS} } }`,
    { project, kind, input },
  );
  await api.waitForRun(project, study.run.id);
  return study;
}

async function runToEnd(api: ApiClient, project: string, call: string): Promise<void> {
  const { run } = await api.mutate<{ run: { id: string } }>(
    `mutation ($project: String!) { ${call} { run { id } ${ERRORS} } }`,
    { project },
  );
  await api.waitForRun(project, run.id);
}

const contaminationSuite: DemoPart = async (api, project) => {
  const name = 'Who intrudes';
  if (await holds(api, project, 'contaminationSuites', name)) return;
  const { contaminationSuite: suite } = await api.mutate<{ contaminationSuite: { id: string } }>(
    `mutation ($project: String!, $input: ContaminationSuiteInput!) {
      contaminationSuiteCreate(project: $project, input: $input) { contaminationSuite { id } ${ERRORS} } }`,
    { project, input: { name, notes: 'The same averages, contaminated in three ways.' } },
  );
  const tests = [
    ['One intruder', 'ONE_PERSON', 'All the wrong photos show one person, so their errors add up.'],
    [
      'Random intruders',
      'RANDOM_PEOPLE',
      'The wrong photos show different people, so their errors partly cancel.',
    ],
    ['The nearest lookalike', 'LOOKALIKE', 'The wrong photos show whoever the matcher finds most alike.'],
  ];
  for (const [name, rule, notes] of tests) {
    await api.mutate(
      `mutation ($project: String!, $input: ContaminationTestInput!) {
        contaminationTestCreate(project: $project, input: $input) { ${ERRORS} } }`,
      { project, input: { name, notes, suite: suite.id, parameters: { rule } } },
    );
  }
  await api.mutate(
    `mutation ($project: String!, $id: ID!) { contaminationSuiteRun(project: $project, id: $id) { ${ERRORS} } }`,
    { project, id: suite.id },
  );
};

const outsideMatcher: DemoPart = async (api, project) => {
  const { scoreByPixels } = await import('./pixel-matcher');
  const planned = await runStudy(api, project, 'OUTSIDE_MATCHER', {
    name: 'Colour alone',
    notes:
      'The demo plays the outside matcher, by comparing the colours in the middle of the exported images.',
    parameters: { probesPerPerson: 10 },
  });
  if (!planned) return;
  const { id } = planned;
  let exporter = planned.run.id;
  for (const [i, name] of ['first-round', 'second-round'].entries()) {
    const zip = await api.request(`/api/projects/${project}/runs/${exporter}/files/${name}.zip`);
    const scores = await scoreByPixels(Buffer.from(await zip.arrayBuffer()));
    const { study } = await api.mutate<{ study: { outsideMatcher: { run: { id: string } } } }>(
      `mutation ($project: String!, $id: ID!, $upload: ID!, $round: Int!) {
        studyScoresReturn(project: $project, id: $id, upload: $upload, round: $round, direction: DISTANCE) {
          study { outsideMatcher { run { id } } } ${ERRORS} } }`,
      { project, id, round: i + 1, upload: await api.upload(project, `${name}.csv`, Buffer.from(scores)) },
    );
    exporter = study.outsideMatcher.run.id;
    await api.waitForRun(project, exporter);
  }
};

/** Jenkins and Burton's studies. They take turns, the cheapest first, so that a visitor's own runs need not wait. */
export const demoStudies: DemoPart = async (api, project) => {
  await demoPhotos(api, project);
  await runStudy(api, project, 'SIMULATION', { name: 'Averages against exemplars' });
  await runStudy(api, project, 'RECOGNITION', { name: 'Recognition by PCA' });
  await runStudy(api, project, 'CONVERGENCE', { name: 'Convergence on 32 photos' });
  await runToEnd(api, project, 'matcherRun(project: $project, input: { matcher: PCA })');
  await runToEnd(api, project, 'matcherRun(project: $project, input: { matcher: GEOMETRY })');
  await contaminationSuite(api, project);
  await outsideMatcher(api, project);
  await runToEnd(api, project, 'misfiledSearch(project: $project)');
};
