import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '@likeness/stats/random';
import { expect, onTestFinished, test } from 'vitest';
import { likeness } from '../support/likeness';
import { importRoundOfScores, importRoundOfTrials, ROUND_PAIRS, ROUND_TRIALS } from '../support/rounds';
import { startServer } from '../support/server';

const KILLS = Number(process.env.LIKENESS_TEST_KILLS ?? 3);

test(
  `${KILLS} kills lose nothing that was acknowledged and leave no half import`,
  { timeout: 120_000 + KILLS * 30_000 },
  async () => {
    let server = await startServer();
    onTestFinished(() => server.stop('SIGKILL'));
    const { api } = server;
    const project = await api.createProject();
    const random = seededRandom(KILLS);
    const acknowledged = { scores: new Set<string>(), trials: new Set<string>() };

    async function wholeImports() {
      const { scoreSets, experiments } = await api.project(
        project,
        'scoreSets { nodes { size algorithm { name } } } experiments { nodes { name progress { trials } } }',
      );
      for (const { size } of scoreSets.nodes) expect(size).toBe(ROUND_PAIRS);
      for (const { progress } of experiments.nodes) expect(progress.trials).toBe(ROUND_TRIALS);
      return {
        scores: scoreSets.nodes.map(({ algorithm }) => algorithm.name),
        trials: experiments.nodes.map(({ name }) => name),
      };
    }

    for (let round = 0; round < KILLS; round++) {
      const requests = Promise.allSettled([
        importRoundOfScores(api, project, round).then(() => acknowledged.scores.add(`round${round}`)),
        importRoundOfTrials(api, project, round).then(() => acknowledged.trials.add(`round${round}`)),
      ]);
      await sleep(2500 * random());
      await server.stop('SIGKILL');
      await requests;
      server = await server.restart();
      await wholeImports();
      expect(likeness(['check'], server.env).status).toBe(0);
    }

    await api.idle(project);
    const stored = await wholeImports();
    for (const kind of ['scores', 'trials'] as const) {
      expect(acknowledged[kind].size).toBeGreaterThan(0);
      expect(stored[kind]).toEqual(expect.arrayContaining([...acknowledged[kind]]));
      expect(new Set(stored[kind]).size).toBe(stored[kind].length);
    }
    const { runs, scoreSets } = await api.project(
      project,
      'runs(first: 1000) { nodes { title status failure { message } } } scoreSets { nodes { roc { matches } } }',
    );
    expect(runs.nodes.filter(({ status }) => status !== 'SUCCEEDED')).toEqual([]);
    for (const { roc } of scoreSets.nodes) expect(roc).toEqual({ matches: ROUND_PAIRS / 2 });
  },
);
