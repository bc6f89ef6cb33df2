import { newMember } from '../support/accounts';
import { ERRORS, type Api } from '../support/api';
import { listPairs, openExperiment } from '../support/experiment';
import { importFolder } from '../support/face-folder';
import { importTables, labData } from '../support/full-project';
import { ScriptedParticipant } from '../support/participant';

/** Most kinds of thing that a lab stores, on as few photos as will do, since what is made from photos is large. */
export async function smallProject(api: Api) {
  const slug = await api.createProject('kept');
  const change = (mutation, args) =>
    api.mutate(`mutation { ${mutation}(project: "${slug}", ${args}) { ${ERRORS} } }`);
  await change('projectUpdate', 'input: { simulated: true }');
  const data = await labData('Simulated');
  const files = data.files.filter(({ name }) => /(Ash|Birch)\/0[012]/.test(name));
  await importFolder(api, slug, files, { detect: false });
  await importTables(api, slug, data);
  await change(
    'studyCreate',
    'kind: RECOGNITION, input: { name: "Study", parameters: { photos: [1, 2], repeats: 2 } }',
  );
  await change(
    'contaminationTestCreate',
    'input: { name: "Test", parameters: { photosPerAverage: 2, levels: [1] } }',
  );
  await change('mappingSave', 'kind: SCORES, name: "Mapping", mapping: {}');
  const [probe, ...targets] = files.map(({ name }) => name).filter((name) => /0[01]\.jpg$/.test(name));
  const pairSet = await listPairs(
    api,
    slug,
    targets.map((target) => [probe, target]),
  );
  await new ScriptedParticipant((await openExperiment(api, slug, { pairSet, name: 'Online' })).link).take();
  await newMember(api, slug, 'VIEWER');
  await api.idle(slug);
}
