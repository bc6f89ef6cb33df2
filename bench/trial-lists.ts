// Imports a million simulated trials into a server of its own, and times what its list pages ask for.
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '@likeness/stats/random';
import { range } from 'd3-array';
import { startServer } from '../e2e/support/server';
import type { BenchCase } from './harness';
import { millisecondsOf, timePages } from './time-pages';

const [PARTICIPANTS, PAIRS] = [4000, 250];

const trialFields =
  'totalCount nodes { id rating rtMs attributes { name } participant { name } pair { name } }';
const personFields =
  'totalCount nodes { name trialCount exclusionReason attributes { name value } experiment { name } }';
const pages = {
  experiments: 'experiments { nodes { name chosenBy progress { participants excluded trials pairs } } }',
  participants: `participants(first: 25) { ${personFields} }`,
  'participants, last page': `participants(first: 25, offset: ${PARTICIPANTS - 25}) { ${personFields} }`,
  'participants, searched': `participants(first: 25, search: "39") { ${personFields} }`,
  trials: `trials(first: 25) { ${trialFields} }`,
  'trials, last page': `trials(first: 25, offset: ${PARTICIPANTS * PAIRS - 25}) { ${trialFields} }`,
  "a pair's ratings": `trials(first: 25, pair: "pair7") { ${trialFields} }`,
  'a stored comparison': 'comparison { run { outOfDate } result { conditions { overall { headline } } } }',
};

function simulatedTrials(): string {
  const random = seededRandom(1, 'trial lists');
  const rows = range(PARTICIPANTS * PAIRS).map((row) => {
    const [person, pair] = [Math.floor(row / PAIRS), row % PAIRS];
    const rating = 1 + Math.floor(4 * random()) + (1 - (pair % 2));
    return `sim${person},pair${pair},${pair % 2},${rating},${pair + 1},${Math.round(500 + 2000 * random())}`;
  });
  return ['participant,pair,same,rating,trial,rt_ms', ...rows].join('\n');
}

async function run(): Promise<void> {
  const { api, stop } = await startServer();
  try {
    const project = await api.createProject();
    const upload = await api.upload(project, 'simulated.csv', simulatedTrials());
    const untilIdle = async (): Promise<void> => {
      while (
        (await api.project(project, 'runs(status: [QUEUED, RUNNING]) { totalCount }')).runs.totalCount > 0
      )
        await sleep(250);
    };
    const mutation = `mutation { trialsImport(project: "${project}", input: { uploads: ["${upload}"], sureSame: 1, sureDifferent: 5 }) { errors { message } } }`;
    console.log(`Import: ${await millisecondsOf(() => api.mutate(mutation).then(untilIdle))} ms`);
    const { trials } = await api.project(project, 'trials { totalCount }');
    if (trials.totalCount !== PARTICIPANTS * PAIRS)
      throw new Error(`${trials.totalCount} trials were imported.`);
    console.log(
      `First comparison: ${await millisecondsOf(() => api.project(project, 'comparison { run { id } }').then(untilIdle))} ms`,
    );

    await timePages(api, project, pages);
  } finally {
    await stop();
  }
}

export const cases: BenchCase[] = [
  { name: 'trial-lists', about: 'list pages with 1,000,000 trials, on the embedded database', run },
];
