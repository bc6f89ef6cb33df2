import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '@likeness/stats/random';
import { expect, onTestFinished, test } from 'vitest';
import { greyProject, openExperiment } from '../support/experiment';
import { likeness } from '../support/likeness';
import { ScriptedParticipant } from '../support/participant';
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
    const { slug: project, pairSet } = await greyProject(api, 6);
    const online = await openExperiment(api, project, { pairSet });
    const participants: ScriptedParticipant[] = [];
    const random = seededRandom(KILLS);
    const acknowledged = { scores: new Set<string>(), trials: new Set<string>() };

    async function wholeImports() {
      const { scoreSets, experiments } = await api.project(
        project,
        'scoreSets { nodes { size algorithm { name } } } experiments { nodes { name progress { trials } } }',
      );
      for (const { size } of scoreSets.nodes) expect(size).toBe(ROUND_PAIRS);
      const imported = experiments.nodes.filter(({ name }) => name.startsWith('round'));
      for (const { progress } of imported) expect(progress.trials).toBe(ROUND_TRIALS);
      return {
        scores: scoreSets.nodes.map(({ algorithm }) => algorithm.name),
        trials: imported.map(({ name }) => name),
      };
    }

    for (let round = 0; round < KILLS; round++) {
      const participant = new ScriptedParticipant(online.link, { id: `round${round}` });
      participants.push(participant);
      const requests = Promise.allSettled([
        participant.take(({ step }) => sleep(300).then(() => ({ rtMs: 1000 * round + step + 1 }))),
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

    const { trials } = await api.project(
      project,
      `trials(experiment: "${online.id}", first: 1000) { nodes { rtMs } }`,
    );
    const saved = trials.nodes.map(({ rtMs }) => rtMs);
    const answered = participants.flatMap((one) => [...one.acknowledged.values()].map(({ rtMs }) => rtMs));
    expect(answered.length).toBeGreaterThan(0);
    expect(saved).toEqual(expect.arrayContaining(answered));
    expect(new Set(saved).size).toBe(saved.length);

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
