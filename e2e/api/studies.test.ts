import { expect, test } from 'vitest';
import { ERRORS } from '../support/api';
import { readExport, SCORED_HEADER } from '../support/exported-pairs';
import { faceFolder, importFolder } from '../support/face-folder';
import { serverForFile } from '../support/server-for-file';

const { api } = await serverForFile();
const slug = await api.createProject();
// Four people have six photos, and the fifth has two.
const files = (await faceFolder({ people: 5, photosPerPerson: 6 })).slice(0, 2 * 26);
await importFolder(api, slug, files);
const people = (
  await api.project(slug, 'identities { nodes { id name photos { nodes { id } } } }')
).identities.nodes.map(({ photos, ...person }) => ({ ...person, photos: photos.nodes.map(({ id }) => id) }));
const [first, second, third] = people;

const send = (name, args, fields = '', project = slug) =>
  api
    .query(`mutation { ${name}(project: "${project}", ${args}) { ${fields} ${ERRORS} } }`)
    .then((data) => data[name]);

async function change(name, args, fields = '', project = slug) {
  const { errors, ...payload } = await send(name, args, fields, project);
  expect(errors).toEqual([]);
  await api.idle(project);
  return Object.values<any>(payload)[0];
}

const createStudy = (kind, name, parameters) =>
  change(
    'studyCreate',
    `kind: ${kind}, input: { name: "${name}", parameters: { ${parameters} } }`,
    'study { id run { id } }',
  );
const study = async (id, fields) => (await api.project(slug, `study(id: "${id}") { ${fields} }`)).study;
const runFile = (run, name) =>
  api.fetch(`/api/projects/${slug}/runs/${run.id}/files/${encodeURIComponent(name)}`);
const report = async (run) => (await api.fetch(`/api/projects/${slug}/runs/${run.id}/report`)).text();
const decide = (photo, rest) =>
  change('photoDecisionCreate', `photo: "${photo}", ${rest}`, 'photoDecision { id }');
const undo = ({ id }) => change('photoDecisionUndo', `id: "${id}"`);

test('a matcher makes an ordinary score set, and makes it again once it is deleted', async () => {
  const input = 'input: { targetsPerPerson: 3, averageTargets: true }';
  const made = async () => {
    const run = await change('matcherRun', input, 'run { id }');
    return (
      await api.project(
        slug,
        `matcherScores(run: "${run.id}") { result { probes targets warnings scoreSet { id roc { auc } } } }`,
      )
    ).matcherScores.result;
  };
  const { scoreSet, ...counts } = await made();
  expect(counts).toEqual({ probes: 12, targets: 4, warnings: [expect.stringContaining('synthetic-05')] });
  expect(scoreSet.roc.auc).toBeGreaterThan(0.6);
  await change('scoreSetDelete', `id: "${scoreSet.id}"`);
  expect((await made()).scoreSet.roc.auc).toBe(scoreSet.roc.auc);
});

test('aligned photos are scored and previewed without landmarks', async () => {
  const bare = await api.createProject();
  await importFolder(
    api,
    bare,
    files.slice(0, 24).filter(({ name }) => name.endsWith('jpg')),
    { detect: false },
  );
  const refused = await send('matcherRun', 'input: { aligned: true, matcher: GEOMETRY }', '', bare);
  expect(refused.errors[0].field).toBe('matcher');
  await change('matcherRun', 'input: { aligned: true }', '', bare);
  const { matcherRuns, photos } = await api.project(
    bare,
    'matcherRuns { nodes { result { probes } } } photos { nodes { id } }',
  );
  expect(matcherRuns.nodes).toEqual([{ result: { probes: 12 } }]);
  const [a, b, c] = photos.nodes.map(({ id }) => `"${id}"`);
  const { contaminationPreview } = await api.project(
    bare,
    `contaminationPreview(base: [${a}, ${b}], intruders: [${c}], aligned: true) { distance }`,
  );
  expect(contaminationPreview.distance).toBeGreaterThan(0);
});

test('a study names those left out, goes out of date with a decision, and comes back with its undoing', async () => {
  const { id, run } = await createStudy('RECOGNITION', 'Recognition', 'photos: [1, 4], repeats: 4');
  const fields =
    'run { id outOfDate } recognition { result { leftOut { identity photos needed } hitRates { photos hitRate } } }';
  const before = await study(id, fields);
  expect(before.recognition.result.leftOut).toEqual([{ identity: 'synthetic-05', photos: 2, needed: 5 }]);

  const enough = 'two: peopleWithPhotos(atLeast: 2) five: peopleWithPhotos(atLeast: 5)';
  expect(await api.project(slug, enough)).toEqual({ two: 5, five: 4 });

  const kept = await decide(first.photos[0], 'verdict: KEEP');
  expect(await study(id, fields)).toEqual(before);
  const moved = await decide(first.photos[0], `verdict: REASSIGN, to: "${second.id}"`);
  expect((await study(id, fields)).run).toEqual({ id: run.id, outOfDate: true });
  expect((await send('photoDecisionUndo', `id: "${kept.id}"`)).errors[0].message).toMatch(
    /since this decision/,
  );
  await change('studyRun', `id: "${id}"`);
  expect((await study(id, fields)).run).toEqual({ id: expect.not.stringMatching(run.id), outOfDate: false });

  await undo(moved);
  await change('studyRun', `id: "${id}"`);
  expect(await study(id, fields)).toEqual(before);
  const { photoDecisions } = await api.project(
    slug,
    'photoDecisions { nodes { verdict undoneAt from { name } to { name } } }',
  );
  expect(photoDecisions.nodes).toEqual([
    {
      verdict: 'REASSIGN',
      undoneAt: expect.any(String),
      from: { name: first.name },
      to: { name: second.name },
    },
    { verdict: 'KEEP', undoneAt: null, from: { name: first.name }, to: null },
  ]);
});

test('convergence has difference images, which its report holds', async () => {
  const { id, run } = await createStudy(
    'CONVERGENCE',
    'Convergence',
    'referencePhotos: 6, photos: [1, 3], repeats: 2',
  );
  const { levels, images } = (
    await study(id, 'convergence { result { levels { error { mean } } images { file } } }')
  ).convergence.result;
  expect(levels[1].error.mean).toBeLessThan(levels[0].error.mean);
  expect((await runFile(run, images[1].file)).headers.get('Content-Type')).toBe('image/webp');
  expect((await report(run)).match(/data:image\/webp/g)).toHaveLength(4 * 5);
});

test("a simulation follows its seed, and refuses another study's parameters", async () => {
  const rates = async (name, seed) => {
    const { id } = await createStudy(
      'SIMULATION',
      name,
      `people: 6, repeats: 3, noise: [1, 2], seed: ${seed}`,
    );
    return study(id, 'simulation { result { levels { averages { hitRate interval } } } }');
  };
  expect(await rates('One', 1)).not.toEqual(await rates('Two', 2));
  const { errors } = await send(
    'studyCreate',
    'kind: SIMULATION, input: { name: "Three", parameters: { referencePhotos: 8 } }',
  );
  expect(errors[0].message).toContain('referencePhotos');
});

async function exportedPairs(run, name) {
  const { names, pairs } = await readExport(Buffer.from(await (await runFile(run, name)).arrayBuffer()));
  for (const [probe, target] of pairs)
    expect(names).toEqual(expect.arrayContaining([`${probe}.png`, `${target}.png`]));
  return pairs;
}

test("an outside matcher's two rounds are scored as exported, though the photos change meanwhile", async () => {
  const { id, run } = await createStudy('OUTSIDE_MATCHER', 'Outside', 'probesPerPerson: 3');
  // This matcher misses every single photo of the first person, and nothing else. It says only once that it gives distances.
  const giveBack = async (pairs, round) => {
    const score = ([probe, , who, whom]) =>
      who !== whom ? 0.5 : probe.startsWith('photo') && who === first.name ? 1 : 0;
    const csv = [SCORED_HEADER, ...pairs.map((pair) => [...pair, score(pair)])].join('\n');
    await change(
      'studyScoresReturn',
      `id: "${id}", round: ${round}, ${round === 1 ? 'direction: DISTANCE,' : ''} upload: "${await api.upload(slug, 'scores.csv', csv)}"`,
    );
    return (
      await study(
        id,
        'outsideMatcher { run { id failure { message } } result { hitRates { kind hitRate } secondRound { file } } }',
      )
    ).outsideMatcher;
  };
  const pairs = await exportedPairs(run, 'first-round.zip');
  const excluded = await decide(people[4].photos[0], 'verdict: EXCLUDE');
  expect((await giveBack(pairs.slice(1), 1)).run.failure.message).toContain('lack 1 of 64');
  const scored = await giveBack(pairs, 1);
  const last = await giveBack(await exportedPairs(scored.run, scored.result.secondRound.file), 2);
  expect(last.result.hitRates).toEqual([
    { kind: 'PHOTOS', hitRate: 0.75 },
    { kind: 'AVERAGES', hitRate: 1 },
    { kind: 'MISSED_AVERAGES', hitRate: 1 },
  ]);
  expect(await report(last.run)).toContain('Averages of missed photos');
  await undo(excluded);
});

test('contamination tests are copied, grouped and rerun, outlive a rename, and keep nothing of an erased person', async () => {
  const suite = await change(
    'contaminationSuiteCreate',
    'input: { name: "Suite" }',
    'contaminationSuite { id }',
  );
  const design = `photosPerAverage: 4, repeats: 4, levels: [1, 4], base: [{ identity: "${first.id}", intruderPhotos: ${JSON.stringify(third.photos.slice(0, 4))} }]`;
  const { id } = await change(
    'contaminationTestCreate',
    `input: { name: "By hand", suite: "${suite.id}", parameters: { ${design} } }`,
    'contaminationTest { id }',
  );
  const copy = await change('contaminationTestCopy', `id: "${id}"`, 'contaminationTest { id name }');
  expect(copy.name).toBe('By hand (2)');
  const read = async (id) =>
    (
      await api.project(
        slug,
        `contaminationTest(id: "${id}") { missing outcomes { matcher } analysis { run { id } result { byPerson { identity hitRates example { intruders } } } } }`,
      )
    ).contaminationTest;

  await change('identityUpdate', `id: "${first.id}", input: { name: "Renamed / person" }`);
  await change('contaminationSuiteRun', `id: "${suite.id}"`);
  await change('contaminationTestRun', `id: "${id}", matcher: GEOMETRY`);
  const { outcomes, analysis } = await read(id);
  expect(outcomes).toEqual([{ matcher: 'GEOMETRY' }, { matcher: 'PCA' }]);
  const [{ identity, hitRates, example }] = analysis.result.byPerson;
  expect([identity, example.intruders]).toEqual(['Renamed / person', third.photos.slice(0, 4)]);
  expect(hitRates[2]).toBeLessThan(hitRates[0]);
  expect((await report(analysis.run)).match(/data:image\/webp/g)).toHaveLength(3);

  expect((await read(copy.id)).analysis).toEqual(analysis);
  await change('contaminationTestUpdate', `id: "${copy.id}", input: { parameters: { ${design}, seed: 2 } }`);
  expect((await read(copy.id)).analysis).toBeNull();

  const stranger = await send(
    'contaminationTestCreate',
    `input: { name: "Theirs", parameters: { ${design} } }`,
    '',
    await api.createProject(),
  );
  expect(stranger.errors[0].message).toContain('not in this project');

  await change('identityDelete', `id: "${third.id}"`);
  expect(await read(id)).toEqual({ missing: third.photos.slice(0, 4), outcomes: [], analysis: null });
  const { studies } = await api.project(
    slug,
    'studies { nodes { kind run { id } outsideMatcher { run { id } } } }',
  );
  expect(
    studies.nodes.filter(({ kind, run, outsideMatcher }) => kind !== 'SIMULATION' && (run || outsideMatcher)),
  ).toEqual([]);
});
