import { simulateMatchingProject } from '@likeness/demo/matching';
import { importUploadedScores } from '../import/send-scores';
import { importUploadedTrials } from '../import/send-trials';
import type { DemoPart } from './load-demo';

const imported = Promise.withResolvers<unknown>();

/** Resolves once `demoMatching` has added the score sets. */
export const demoScoresImported = imported.promise;

/** O'Toole's design: seven algorithms, 240 pairs and three experiments. */
export const demoMatching: DemoPart = async (api, project) => {
  const { scale, scoresCsv, experiments } = simulateMatchingProject();
  const upload = (name: string, text: string): Promise<string> =>
    api.upload(project, name, Buffer.from(text));
  const scores = await upload('simulated-scores.csv', scoresCsv);
  const [largest, ...others] = experiments
    .toSorted((a, b) => b.trialsCsv.length - a.trialsCsv.length)
    .map(({ name, trialsCsv }) => async () => {
      const uploads = [await upload(`${name}.csv`, trialsCsv)];
      await importUploadedTrials(api, project, { uploads, mapping: { scale }, experiment: name });
    });
  await Promise.all([
    importUploadedScores(api, project, { scores }, { direction: 'similarity' }).then(imported.resolve),
    largest(),
  ]);
  // Asking starts it, so that the main result is ready when its page is opened.
  await api.query('query ($project: String!) { project(slug: $project) { comparison { run { id } } } }', {
    project,
  });
  for (const load of others) await load();
};
