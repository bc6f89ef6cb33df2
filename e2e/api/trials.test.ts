import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

import { join } from 'node:path';
import { simulateMatchingProject } from '@likeness/demo/matching';
import { describe, expect, it } from 'vitest';
import { ERRORS } from '../support/api';
import { likeness, likenessJson, referenceData, scratchFolder } from '../support/likeness';
import { serverForFile } from '../support/server-for-file';
import { analysed, importTrials } from '../support/trials';

const server = await serverForFile();
const { api } = server;
const reference = referenceData ?? '';
const folder = scratchFolder();

const PANEL =
  'pairs humans { participants meanAuc pooledAuc crowdAuc } algorithms { name auc meanAuc difference interval p verdict }';
const overall = async (project, args = '') =>
  (await analysed(api, project, `comparison${args}`, `conditions { overall { ${PANEL} } }`)).conditions[0]
    .overall;
const change = (project, mutation, args, fields = '') =>
  api.mutate(`mutation { ${mutation}(project: "${project}", ${args}) { ${fields} ${ERRORS} } }`);
const trialCount = async (project) => (await api.project(project, 'trials { totalCount }')).trials.totalCount;

async function importScores(project, text, name = 'scores.csv') {
  const upload = await api.upload(project, name, text);
  const { run } = await change(
    project,
    'scoresImport',
    `files: { scores: "${upload}" }, options: { direction: "similarity" }`,
    'run { id }',
  );
  await api.succeeded(project, run.id);
}

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function expectSameAsCommand(panel, ...args) {
  const command = likenessJson(['compare', ...args]);
  const near = (value) => (typeof value === 'number' ? expect.closeTo(value, 10) : value);
  const nearly = (row) =>
    Object.fromEntries(
      Object.entries(row).map(([key, value]) => [key, Array.isArray(value) ? value.map(near) : near(value)]),
    );
  expect(command).toMatchObject({
    pairs: panel.pairs,
    humans: nearly(panel.humans),
    algorithms: panel.algorithms.map((row) => nearly({ ...row, verdict: row.verdict.toLowerCase() })),
  });
}

const scores = 'pair,same,net\na,1,0.9\nb,1,0.4\nc,0,0.5\nd,0,0.1\n';
const ratings = (...people) =>
  [
    'participant,pair,rating,rt_ms',
    ...people.flatMap(([name, given, rt = 900]) =>
      [...given].map((rating, pair) => `${name},${'abcde'[pair]},${rating},${rt}`),
    ),
  ].join('\n');

describe('a simulated study whose trials come before its scores', async () => {
  const study = simulateMatchingProject();
  const scoresCsv = study.scoresCsv.replace(/(,[^,\n]+){5}$/gm, '');
  const [first, , third] = study.experiments.map(({ trialsCsv }) =>
    trialsCsv.replace(/^sim\d-(0[4-9]|1[0-7]).*\n/gm, ''),
  );
  const scale = ['--sure-same', '1', '--sure-different', '5'];
  const project = await api.createProject();
  const ids: string[] = [];

  it('waits for the truth, and then gives what `likeness compare` gives', async () => {
    const imported = await importTrials(api, project, { 'unlimited.csv': first });
    expect(imported).toMatchObject({ experiment: 'unlimited', participants: 8, trials: 960 });
    expect(imported.warnings.join()).toContain('once their scores are imported');
    await expect(overall(project)).rejects.toThrow('not known to be a match or a non-match');
    ids.push(imported.experimentId);
    await importScores(project, scoresCsv);
    expectSameAsCommand(
      await overall(project),
      '--trials',
      saved('trials.csv', first),
      '--scores',
      saved('scores.csv', scoresCsv),
      ...scale,
    );
  });

  it('adds nothing for the same trials again, under any name and in any order', async () => {
    const [header, ...rows] = first.trim().split('\n');
    const again = await importTrials(
      api,
      project,
      { 'copy.csv': [header, ...rows.reverse()].join('\n') },
      { experiment: 'Other' },
    );
    expect(again).toMatchObject({ experimentId: ids[0], trials: 0, repeatedParticipants: 8 });
    expect(await trialCount(project)).toBe(960);
  });

  it('splits by difficulty unasked, and filters by attributes of pairs and of people', async () => {
    const { by, conditions } = await analysed(
      api,
      project,
      'comparison',
      `by conditions { groups { group ${PANEL} } }`,
    );
    const { group, ...easy } = conditions[0].groups[1];
    expect([by, group]).toEqual(['difficulty', 'easy']);
    expect(await overall(project, '(where: [{ attribute: "Difficulty", values: ["EASY"] }])')).toEqual(easy);
    const people = await analysed(
      api,
      project,
      'participantAccuracy(where: [{ attribute: "participant_sex", values: ["male"] }])',
      'conditions { overall { participants { name } } }',
    );
    expect(people.conditions[0].overall.participants.map(({ name }) => name)).toEqual([
      'sim1-01',
      'sim1-02',
      'sim1-03',
    ]);
  });

  it('exports trials with scores that import again to the same results, and writes a report', async () => {
    const text = await (await api.fetch(`/api/projects/${project}/experiments/${ids[0]}/trials.csv`)).text();
    const expected = await overall(project);
    const path = saved('export.csv', text);
    expectSameAsCommand(expected, '--trials', path, '--scores', path, '--score', 'Alder,Birch', ...scale);
    const copy = await api.createProject();
    await importTrials(api, copy, { 'export.csv': text });
    expect((await overall(copy)).humans).toEqual(expected.humans);

    const { comparison } = await api.project(project, 'comparison { run { id } }');
    const report = await (
      await api.fetch(`/api/projects/${project}/runs/${comparison.run.id}/report`)
    ).text();
    for (const part of ['Trials of unlimited', 'Scores of Alder', expected.humans.meanAuc.toFixed(3)])
      expect(report).toContain(part);
  });

  it('keeps experiments apart unless asked, and compares them', async () => {
    ids.push((await importTrials(api, project, { 'brief.csv': third })).experimentId);
    const both = `experiments: ${JSON.stringify(ids)}`;
    const sizes = async (args) =>
      (
        await analysed(
          api,
          project,
          `comparison(${args})`,
          'conditions { overall { humans { participants } } }',
        )
      ).conditions.map((each) => each.overall.humans.participants);
    expect(await sizes(both)).toEqual([8, 6]);
    expect(await sizes(`${both}, pool: true`)).toEqual([14]);
    const result = await analysed(
      api,
      project,
      `experimentAnalysis(${both})`,
      'across { anova { effects { factors } } contrasts { difference } } conditions { dPrime { level } reactionTimes { mean } fatigue { sentence } }',
    );
    expect(result.across.anova.effects).toHaveLength(3);
    expect(result.conditions[0].dPrime).toEqual([{ level: 'difficult' }, { level: 'easy' }]);
  });

  it('fuses people with algorithms, and lists their disagreements', async () => {
    const { series } = await analysed(
      api,
      project,
      'fusion(teams: 10)',
      'series { algorithm points { auc } }',
    );
    expect(series.map(({ algorithm }) => algorithm)).toEqual([null, 'Alder', 'Birch']);
    expect(series[0].points.at(-1).auc).toBeGreaterThan(series[0].points[0].auc);
    const { algorithms } = await analysed(
      api,
      project,
      'disagreements(limit: 3)',
      'algorithms { pairs { pair } }',
    );
    expect(algorithms[0].pairs).toHaveLength(3);
  });

  it('pages through trials of several participants, and gives the ratings of a pair', async () => {
    const list = async (args) =>
      (
        await api.project(
          project,
          `trials(${args}) { totalCount nodes { id participant { name } pair { name } } }`,
        )
      ).trials;
    const all = await list(`experiment: "${ids[0]}", first: 1000`);
    expect((await list(`experiment: "${ids[0]}", first: 130, offset: 115`)).nodes).toEqual(
      all.nodes.slice(115, 245),
    );
    const { name } = all.nodes[0].pair;
    expect((await list(`experiment: "${ids[0]}", pair: "${name}"`)).nodes).toEqual(
      all.nodes.filter(({ pair }) => pair.name === name),
    );
  });

  it('withholds the verdict from the algorithm that chose the pairs', async () => {
    await change(project, 'experimentUpdate', `id: "${ids[0]}", input: { chosenBy: "alder" }`);
    expect((await overall(project)).algorithms.map(({ verdict }) => verdict === null)).toEqual([true, false]);
  });

  it("keeps one project out of another's experiments", async () => {
    const other = await api.createProject();
    await expect(overall(other, `(experiments: ["${ids[0]}"])`)).rejects.toThrow('no such experiment');
    await expect(change(other, 'experimentDelete', `id: "${ids[0]}"`)).rejects.toThrow('no such experiment');
    expect(
      (await api.project(other, `trials(experiment: "${ids[0]}") { totalCount }`)).trials.totalCount,
    ).toBe(0);
  });
});

it('gives no verdict to the baseline of an imported table of chosen pairs', async () => {
  const project = await api.createProject();
  const pairs = [0, 1, 2, 3, 4, 5, 6, 7];
  const table = pairs.map((pair) => `p${pair},${pair % 2},${pair},score`);
  await importScores(project, ['pair,same,score,chosen_by', ...table].join('\n'), 'chosen.csv');
  const ratings = [1, 2, 3].flatMap((one) =>
    pairs.map((pair) => `s${one},p${pair},${1 + ((pair * one) % 5)}`),
  );
  await importTrials(api, project, { 'trials.csv': ['participant,pair,rating', ...ratings].join('\n') });
  expect((await overall(project)).algorithms).toMatchObject([{ name: 'chosen', verdict: null }]);
});

describe('a small study', async () => {
  const project = await api.createProject();
  const people = async () =>
    (await api.project(project, 'participants { nodes { id name exclusionReason } }')).participants.nodes;
  let id;

  it('refuses unknown pairs and disputed truths, and adds nothing', async () => {
    await importScores(project, scores);
    const unknown = await importTrials(api, project, { 't.csv': ratings(['p1', '12451']) });
    expect(unknown.failure.message).toMatch(/t\.csv: 1 trial has a pair that is not among the scores.*"e"/);
    const disputed = await importTrials(api, project, {
      't.csv': 'participant,pair,same,rating\np1,a,0,1\np1,c,0,4',
    });
    expect(disputed.failure.message).toContain('truth is disputed');
    expect(await api.project(project, 'experiments { totalCount } pairSets { totalCount }')).toEqual({
      experiments: { totalCount: 0 },
      pairSets: { totalCount: 0 },
    });
  });

  it('goes on when told to, and reports those trials with every result', async () => {
    const imported = await importTrials(
      api,
      project,
      { 't.csv': ratings(['p1', '12451']) },
      { skipBadTrials: true },
    );
    expect(imported.warnings.join()).toContain('not among the scores');
    id = imported.experimentId;
    const { basis } = await analysed(api, project, 'comparison', 'basis { problems { kind trials } }');
    expect(basis.problems).toEqual([{ kind: 'unknown pair', trials: 1 }]);
  });

  it('takes more participants from the command line, but no others under a name in use', async () => {
    const file = saved('more.csv', ratings(['p2', '1425'], ['p3', '5511', 80], ['p4', '1']));
    const { stdout } = likeness(
      [
        'import',
        'trials',
        file,
        '--project',
        project,
        '--experiment',
        't',
        '--sure-same',
        '1',
        '--sure-different',
        '5',
      ],
      server.env,
    );
    expect(stdout).toContain('Added 9 trials of 3 participants to "t"');
    const clash = await importTrials(api, project, { 'x.csv': ratings(['p2', '1155']) }, { experiment: 't' });
    expect(clash.failure.message).toContain('"p2"');
    expect(
      (await api.project(project, `experiment(id: "${id}") { progress { pairs trials } }`)).experiment
        .progress,
    ).toEqual({ pairs: 5, trials: 14 });
  });

  it('excludes by rule and by hand, keeps the reasons, and undoes it', async () => {
    const { run } = await change(
      project,
      'participantsExcludeByRule',
      `experiment: "${id}", minMedianRtMs: 200, minTrials: 4`,
      'run { id }',
    );
    await api.succeeded(project, run.id);
    const [, second, ...excluded] = await people();
    expect(excluded.map(({ exclusionReason }) => exclusionReason)).toEqual([
      'Median reaction time of 80 ms, under 200 ms.',
      'Answered 1 of 4 trials.',
    ]);
    expect((await overall(project)).humans.meanAuc).toBe(0.875);
    await change(project, 'participantExclude', `id: "${second.id}", reason: "Asleep"`);
    expect((await overall(project)).humans.meanAuc).toBe(1);
    await change(project, 'participantInclude', `id: "${second.id}"`);
    expect((await overall(project)).humans.meanAuc).toBe(0.875);
  });

  it('follows a corrected trial, and refuses a rating off the scale', async () => {
    const [trial] = (await api.project(project, 'trials(pair: "b") { nodes { id } }')).trials.nodes;
    await expect(change(project, 'trialUpdate', `id: "${trial.id}", input: { rating: 6 }`)).rejects.toThrow(
      'off the scale',
    );
    await expect(
      change(project, 'experimentUpdate', `id: "${id}", input: { sureDifferent: 4 }`),
    ).rejects.toThrow('off the scale');
    await change(project, 'trialUpdate', `id: "${trial.id}", input: { rating: 4 }`);
    expect((await overall(project)).humans.meanAuc).toBe(0.8125);
  });

  it('starts no run for each new answer where an older result will do, but does for an exclusion', async () => {
    const { participant } = await change(
      project,
      'participantCreate',
      `experiment: "${id}", input: { name: "p5" }`,
      'participant { id }',
    );
    const [{ pair }] = (await api.project(project, 'trials(first: 1) { nodes { pair { id } } }')).trials
      .nodes;
    const run = async () =>
      (await api.project(project, 'comparison(maxAge: 600) { run { id outOfDate } }')).comparison.run;
    const before = await run();
    await change(
      project,
      'trialCreate',
      `participant: "${participant.id}", pair: "${pair.id}", input: { rating: 2 }`,
    );
    expect(await run()).toEqual({ id: before.id, outOfDate: true });
    await change(project, 'participantExclude', `id: "${participant.id}", reason: "Pilot"`);
    expect((await run()).id).not.toBe(before.id);
  });

  it('deletes an experiment with its trials and its own pairs', async () => {
    await change(project, 'experimentDelete', `id: "${id}"`);
    expect(
      await api.project(project, 'trials { totalCount } pairSets { totalCount } comparison { run { id } }'),
    ).toEqual({ trials: { totalCount: 0 }, pairSets: { totalCount: 0 }, comparison: null });
  });
});

it('joins photos with a matrix, and knows the pairs that an algorithm chose', async () => {
  const project = await api.createProject();
  const names = ['w', 'x', 'y', 'z'];
  const matrix = [
    ['', ...names],
    ...names.map((name, row) => [
      name,
      ...names.map((_, column) => (row === column ? 5 + row : row + column / 4)),
    ]),
  ];
  await importScores(project, matrix.join('\n'), 'baseline.csv');
  const [set] = (await api.project(project, 'scoreSets { nodes { id } }')).scoreSets.nodes;
  const { run } = await change(
    project,
    'pairsSelect',
    `scoreSet: "${set.id}", input: { perCell: 2, cutOff: 0.1 }`,
    'run { id }',
  );
  await api.succeeded(project, run.id);
  const [{ pairs }] = (
    await api.project(project, 'pairSets { nodes { pairs { nodes { probe target same } } } }')
  ).pairSets.nodes;
  const rows = ['p1', 'p2'].flatMap((person) =>
    pairs.nodes.map(({ probe, target, same }) => [person, probe, target, same ? 1 : 5]),
  );
  await importTrials(api, project, {
    'elsewhere.csv': ['participant,probe,target,rating', ...rows].join('\n'),
  });
  expect((await api.project(project, 'experiments { nodes { chosenBy } }')).experiments.nodes).toEqual([
    { chosenBy: 'baseline' },
  ]);
  expect((await overall(project)).algorithms).toMatchObject([{ name: 'baseline', auc: 1, verdict: null }]);
});

it('times name verification by image type and cue', async () => {
  const project = await api.createProject();
  const rows = [0, 20].flatMap((slower) =>
    [
      `a,1,1,photo,${700 + slower}`,
      `b,0,5,photo,${800 + slower}`,
      `c,1,1,average,${600 + slower}`,
      `d,0,5,average,${750 + slower}`,
    ].map((row) => `p${slower},${row}`),
  );
  await importTrials(
    api,
    project,
    { 'names.csv': ['participant,pair,same,rating,image_type,rt_ms', ...rows].join('\n') },
    { task: 'NAME_VERIFICATION' },
  );
  const { cells } = await analysed(api, project, 'nameVerification', 'cells { imageType cue mean }');
  expect(cells).toContainEqual({ imageType: 'average', cue: 'valid', mean: 610 });
});

it('tells apart pairs that share a number but show other photos', async () => {
  const project = await api.createProject();
  const session = (name, first, second) => ({
    [`${name}.csv`]: `participant,pair,probe,target,same,rating\n${name},1,${first}\n${name},2,${second}`,
  });
  await importTrials(api, project, session('p1', 'a1,a2,1,1', 'a1,b1,0,5'), { experiment: 'Numbered' });
  await importTrials(api, project, session('p2', 'c1,d1,0,5', 'c1,c2,1,1'), { experiment: 'Numbered' });
  const { conditions } = await analysed(
    api,
    project,
    'comparison',
    'conditions { overall { pairs humans { meanAuc } } }',
  );
  expect(conditions[0].overall).toEqual({ pairs: 4, humans: { meanAuc: 1 } });
});

describe.skipIf(!reference)('real trials', () => {
  it('gives the known results of demogpairs, as `likeness compare` does', async () => {
    const [trials, scores] = ['trials.csv', 'scores.csv'].map((name) =>
      join(reference, 'trials/demogpairs', name),
    );
    const project = await api.createProject();
    await importScores(project, readFileSync(scores));
    await importTrials(
      api,
      project,
      { 'trials.csv': readFileSync(trials) },
      { sureSame: 4, sureDifferent: 0 },
    );
    const panel = await overall(project);
    const near = (value) => expect.closeTo(value, 6);
    expect(panel).toMatchObject({
      pairs: 540,
      humans: {
        participants: 232,
        meanAuc: near(0.798412),
        pooledAuc: near(0.773523),
        crowdAuc: near(0.884281),
      },
      algorithms: [
        { auc: near(0.726566), meanAuc: near(0.619652), difference: near(-0.186687) },
        { auc: near(0.660051), meanAuc: near(0.605557), difference: near(-0.202703) },
      ],
    });
    expectSameAsCommand(
      panel,
      '--trials',
      trials,
      '--scores',
      scores,
      '--sure-same',
      '4',
      '--sure-different',
      '0',
    );
  });

  it('gives the published accuracies of raw PsychoPy files', async () => {
    const raw = join(reference, 'trials/psychopy');
    const files = readdirSync(raw)
      .filter((name) => name.endsWith('.csv'))
      .map((name) => [name, readFileSync(join(raw, name))]);
    const project = await api.createProject();
    const imported = await importTrials(api, project, Object.fromEntries(files), {
      mapping: { ratingValues: { z: 1, m: 0 } },
      sureSame: 1,
      sureDifferent: 0,
    });
    expect(imported.trials).toBe(720);
    const { conditions } = await analysed(
      api,
      project,
      'participantAccuracy',
      'conditions { overall { participants { name accuracy } } }',
    );
    const published = { 129950: 0.9416, 320307: 0.9792, 340808: 0.8083 };
    expect(conditions[0].overall.participants).toEqual(
      Object.entries(published).map(([name, share]) => ({ name, accuracy: expect.closeTo(share, 3) })),
    );
  });
});
