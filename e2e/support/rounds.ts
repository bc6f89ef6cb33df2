// Simulated files for tests that import again and again. Each round has names and values of its own.
import { seededRandom } from '@likeness/stats/random';
import { ERRORS, type Api } from './api';

/** More than one batch of rows each. */
export const ROUND_PAIRS = 6000;
export const ROUND_TRIALS = 7200;

const pairOf = (pair) => `p${pair},${pair % 2}`;

/** Gives the run's id once the server has accepted the import. */
export async function importRoundOfScores(api: Api, project, round) {
  const random = seededRandom(round, 'scores');
  const rows = Array.from(
    { length: ROUND_PAIRS },
    (_, pair) => `${pairOf(pair)},${random() + 0.4 * (pair % 2)}`,
  );
  const scores = await api.upload(project, 'scores.csv', [`pair,same,round${round}`, ...rows].join('\n'));
  const { run } = await api.mutate(
    `mutation { scoresImport(project: "${project}", files: { scores: "${scores}" }, options: { direction: "similarity" }) {
      run { id } ${ERRORS} } }`,
  );
  return run.id;
}

export async function importRoundOfTrials(api: Api, project, round) {
  const random = seededRandom(round, 'trials');
  const rows = Array.from(
    { length: ROUND_TRIALS },
    (_, trial) =>
      `s${Math.floor(trial / 120)},${pairOf(trial % 120)},${1 + Math.floor(4 * random()) + (trial % 2)}`,
  );
  const upload = await api.upload(
    project,
    'trials.csv',
    ['participant,pair,same,rating', ...rows].join('\n'),
  );
  const input = `{ uploads: ["${upload}"], experiment: "round${round}", sureSame: 5, sureDifferent: 1 }`;
  const { run } = await api.mutate(
    `mutation { trialsImport(project: "${project}", input: ${input}) { run { id } ${ERRORS} } }`,
  );
  return run.id;
}
