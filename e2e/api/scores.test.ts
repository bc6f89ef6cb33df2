import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { auc } from '@likeness/stats/curves';
import { buildSchema, parse, validate } from 'graphql';
import { describe, expect, test } from 'vitest';
import { ERRORS } from '../support/api';
import { likeness, likenessJson, referenceData, scratchFolder } from '../support/likeness';
import { asTable, importScores, resultOf, simulatedMatrix } from '../support/scores';
import { serverForFile } from '../support/server-for-file';
import { workbook } from '../support/workbook';

const { api, env, dataFolder } = await serverForFile();
const matrix = simulatedMatrix();
const aucOf = (pairs) =>
  auc(
    ...([true, false].map((same) => pairs.filter((pair) => pair.same === same).map(({ score }) => score)) as [
      number[],
      number[],
    ]),
  );
const rocOf = (slug, id, fields = 'auc', args = '') =>
  resultOf(api, slug, [`scoreSet(id: "${id}")`, `rocAnalysis${args}`], fields);
const labels = async (slug) =>
  (await api.project(slug, 'scoreSets { nodes { label } }')).scoreSets.nodes.map(({ label }) => label);
const download = async (slug, path) =>
  Buffer.from(await (await api.fetch(`/api/projects/${slug}/${path}`)).arrayBuffer());

describe('importing', () => {
  test("answers the scripts' query, and adds nothing the second time, even after a renaming", async () => {
    const slug = await api.createProject();
    const files = { scores: 'same,score\n1,0.9\n1,0.8\n1,0.4\n0,0.7\n0,0.3\n0,0.2\n0,0.1\n' };
    await importScores(api, slug, files, {}, 'pca.csv');
    await api.idle(slug);
    const { scoreSets } = await api.project(
      slug,
      'scoreSets { nodes { algorithm { id name } roc { auc eer points { far verificationRate } } } }',
    );
    expect(scoreSets.nodes).toMatchObject([{ algorithm: { name: 'pca' }, roc: { auc: 11 / 12, eer: 0.25 } }]);
    expect(scoreSets.nodes[0].roc.points.at(-1)).toEqual({ far: 1, verificationRate: 1 });

    await api.mutate(
      `mutation { algorithmUpdate(project: "${slug}", id: "${scoreSets.nodes[0].algorithm.id}", input: { name: "PCA" }) { ${ERRORS} } }`,
    );
    expect((await importScores(api, slug, files, {}, 'pca.csv')).scoreSets).toMatchObject([
      { algorithm: 'PCA', added: false },
    ]);
    expect(await labels(slug)).toEqual(['PCA']);
  });

  test('names the row and column of a bad cell, or asks for the direction, and adds nothing', async () => {
    const slug = await api.createProject();
    const bad = await importScores(
      api,
      slug,
      { scores: 'same,a,b\n1,0.9,0.8\n0,0.1,oops\n' },
      { scoreColumns: ['a', 'b'] },
    );
    expect(bad.failure.message).toMatch(/scores\.csv.*row 3.*"?b"?.*oops/);
    const distances = { scores: asTable(simulatedMatrix({ separation: -3 }).pairs) };
    expect((await importScores(api, slug, distances)).failure.message).toContain('look like distances');
    expect(await labels(slug)).toEqual([]);
    expect(
      (await rocOf(slug, (await importScores(api, slug, distances, { direction: 'distance' })).id)).auc,
    ).toBeGreaterThan(0.9);
  });

  test('keeps failures, infinities and awkward names in rows', async () => {
    const slug = await api.createProject();
    const scores = 'same,score,__proto__\n1,inf,a\n1,,a\n1,-1,b\n0,0.5,a\n0,-inf,b\n';
    const { id } = await importScores(api, slug, { scores }, { failureCodes: [-1], direction: 'similarity' });
    const path = join(scratchFolder(), 'scores.csv');
    writeFileSync(path, scores);
    const [{ auc, failed }] = likenessJson(['roc', path, '--similarity', '--failure-code=-1']).algorithms;
    expect(await rocOf(slug, id, 'auc failed')).toEqual({ auc, failed });
    expect(
      await rocOf(slug, id, 'auc', '(filter: { where: [{ attribute: "__proto__", values: ["a"] }] })'),
    ).toEqual({ auc: 0.5 });
  });

  test('reads a gzipped .npy matrix, and a workbook', async () => {
    const slug = await api.createProject();
    const header = "{'descr': '<f4', 'fortran_order': False, 'shape': (16, 24), }".padEnd(117);
    const npy = Buffer.concat([
      Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header}\n`, 'latin1'),
      matrix.files.scores.subarray(-4 * matrix.pairs.length),
    ]);
    const sheet = await workbook([
      ['same', 'score'],
      ...matrix.pairs.map(({ same, score }) => [+same, score]),
    ]);
    for (const [name, files] of Object.entries({
      'net.npy.gz': { ...matrix.files, scores: gzipSync(npy) },
      'sheet.xlsx': { scores: sheet },
    })) {
      const { id } = await importScores(api, slug, files, {}, name);
      expect(await rocOf(slug, id)).toEqual({ auc: aucOf(matrix.pairs) });
    }
    expect(await labels(slug)).toEqual(['net', 'sheet']);
  });

  test('uses an uploaded BEE matrix where it lies', async () => {
    const slug = await api.createProject();
    await importScores(api, slug, matrix.files);
    const folder = join(dataFolder, 'files', (await api.project(slug, 'id')).id);
    expect(
      readdirSync(folder).filter((name) =>
        readFileSync(join(folder, name)).includes(matrix.files.scores.subarray(-64)),
      ),
    ).toHaveLength(1);
  });

  test('previews uploads with their roles, and keeps mappings', async () => {
    const slug = await api.createProject();
    const [targets, scores, probes] = await Promise.all(
      ['targets', 'scores', 'probes'].map((role) => api.upload(slug, role, matrix.files[role])),
    );
    const asked = `scorePreview(uploads: ${JSON.stringify([targets, scores, probes])}) { format roles { scores probes targets } result { matches } }`;
    expect((await api.project(slug, asked)).scorePreview).toEqual({
      format: 'bee',
      roles: { scores, probes, targets },
      result: { matches: 48 },
    });

    const save = `mutation ($mapping: JSON!) { mappingSave(project: "${slug}", kind: TRIALS, name: "keys", mapping: $mapping) { savedMapping { id } ${ERRORS} } }`;
    const mapping = { ratingValues: { z: 1, space: null } };
    const { savedMapping } = await api.mutate(save, { mapping });
    expect(JSON.parse(String(await download(slug, `mappings/${savedMapping.id}`)))).toEqual(mapping);
    await expect(api.mutate(save, { mapping: { ratting: 'key' } })).rejects.toThrow('ratting');
  });
});

describe('a matrix and a list of the same pairs', async () => {
  const slug = await api.createProject();
  const weaker = simulatedMatrix({ separation: 0.5, seed: 2 });
  const { id } = await importScores(api, slug, matrix.files, { name: 'strong' });
  await importScores(
    api,
    slug,
    { scores: asTable(weaker.pairs.toReversed()) },
    { name: 'weak', direction: 'similarity' },
  );
  const set = `scoreSet(id: "${id}")`;

  test('gives the ROC for any filter and false accept rate', async () => {
    const roc = await rocOf(
      slug,
      id,
      'auc atFar { far }',
      '(fars: [0.2], filter: { where: [{ attribute: "sex", values: ["male"] }] })',
    );
    expect(roc).toEqual({
      auc: aucOf(matrix.pairs.filter(({ probe, target }) => probe.person % 2 && target.person % 2)),
      atFar: [{ far: 0.2 }],
    });
    expect(await resultOf(api, slug, [set, 'availableAttributes'], 'attributes { name values }')).toEqual({
      attributes: [{ name: 'sex', values: ['female', 'male'] }],
    });
  });

  test('tests their difference, joined by name', async () => {
    const { tests } = await resultOf(
      api,
      slug,
      ['algorithmTests'],
      'tests { first second difference p method }',
    );
    expect(tests).toMatchObject([{ first: 'strong', second: 'weak', method: 'IDENTITIES' }]);
    expect(tests[0].difference).toBeCloseTo(aucOf(matrix.pairs) - aucOf(weaker.pairs), 12);
  });

  test('gives ranks, errors by group and the scores of any pair', async () => {
    const ranks = await resultOf(api, slug, [set, 'identification'], 'gallerySize probes ranks { hitRate }');
    expect([ranks.gallerySize, ranks.probes, ranks.ranks.at(-1).hitRate]).toEqual([8, 16, 1]);
    const { overall } = await resultOf(
      api,
      slug,
      [set, 'groupErrors(attribute: "sex", threshold: 1)'],
      'overall { falseAccepts { errors } }',
    );
    expect(overall.falseAccepts.errors).toBe(
      matrix.pairs.filter(({ same, score }) => !same && score >= 1).length,
    );
    const asked = 'pairScores(pairs: [{ probe: "probe0.jpg", target: "target1.jpg" }, { pair: "unknown" }])';
    expect((await resultOf(api, slug, [asked], 'scoreSets { scores found }')).scoreSets).toEqual(
      [matrix, weaker].map(({ pairs }) => ({ scores: [pairs[1].score, null], found: [true, false] })),
    );
  });

  test('chooses pairs, pulls the other scores, and reports those that are missing', async () => {
    await importScores(
      api,
      slug,
      { scores: 'probe,target,same,score\na,b,1,2\na,c,0,1\n' },
      { name: 'zero overlap' },
    );
    const { run } = await api.mutate(
      `mutation { pairsSelect(project: "${slug}", scoreSet: "${id}", input: { perCell: 3, cutOff: 1, seed: 4 }) { run { id } ${ERRORS} } }`,
    );
    const { pairSet } = await resultOf(
      api,
      slug,
      [`pairSelection(run: "${run.id}")`],
      `pairSet { id pairCount chosenBy { id } selection { seed cutOff } pairs(same: true, attributes: [{ name: "difficulty", value: "easy" }]) { totalCount nodes { id } } }`,
    );
    expect(pairSet).toMatchObject({
      pairCount: 12,
      chosenBy: { id },
      selection: { seed: 4, cutOff: 1 },
      pairs: { totalCount: 3 },
    });
    const pulled = () =>
      resultOf(api, slug, [`pairSet(id: "${pairSet.id}")`, 'scores'], 'scoreSets { missing conflicts }');
    expect((await pulled()).scoreSets).toEqual([0, 0, 12].map((missing) => ({ missing, conflicts: 0 })));

    const folder = scratchFolder();
    for (const [role, content] of Object.entries(matrix.files)) writeFileSync(join(folder, role), content);
    const [scores, probes, targets, out] = ['scores', 'probes', 'targets', 'pairs.csv'].map((name) =>
      join(folder, name),
    );
    likeness([
      'pairs',
      scores,
      '--probes',
      probes,
      '--targets',
      targets,
      '--per-cell',
      '3',
      '--cut-off',
      '1',
      '--seed',
      '4',
      '--out',
      out,
    ]);
    expect(String(await download(slug, `pair-sets/${pairSet.id}/pairs.csv`))).toBe(readFileSync(out, 'utf8'));

    await api.mutate(
      `mutation { pairDelete(project: "${slug}", id: "${pairSet.pairs.nodes[0].id}") { ${ERRORS} } }`,
    );
    expect((await pulled()).scoreSets[2].missing).toBe(11);
  });

  test("keeps them from another project's queries", async () => {
    const other = await api.createProject();
    expect(
      (await api.reply(`{ project(slug: "${other}") { ${set} { id } } }`)).errors[0].extensions.code,
    ).toBe('NOT_FOUND');
    expect((await api.fetch(`/api/projects/${other}/score-sets/${id}/scores.csv`)).status).toBe(404);
    await expect(
      api.mutate(`mutation { scoreSetDelete(project: "${other}", id: "${id}") { ${ERRORS} } }`),
    ).rejects.toThrow('no such');
  });
});

test('exports import again to the same results, as BEE and as a list too long for rows', async () => {
  const [slug, other] = [await api.createProject(), await api.createProject()];
  const { id } = await importScores(api, slug, simulatedMatrix({ people: 60 }).files, { name: 'net' });
  const [table, scores, probes, targets] = await Promise.all(
    ['scores.csv', 'scores.mtx', 'probes.xml', 'targets.xml'].map((file) =>
      download(slug, `score-sets/${id}/${file}`),
    ),
  );
  const figures = [
    'auc aucInterval eer direction atFar { verificationRate threshold }',
    '(filter: { sharing: ["sex"] })',
  ];
  for (const files of [{ scores: table }, { scores, probes, targets }]) {
    expect(await rocOf(other, (await importScores(api, other, files)).id, ...figures)).toEqual(
      await rocOf(slug, id, ...figures),
    );
  }
});

test('a new direction gives a new ROC, and deleting the last scores deletes their algorithm', async () => {
  const slug = await api.createProject();
  const { id } = await importScores(api, slug, matrix.files);
  await api.mutate(
    `mutation { scoreSetUpdate(project: "${slug}", id: "${id}", input: { direction: DISTANCE, algorithm: "moved" }) { ${ERRORS} } }`,
  );
  expect((await rocOf(slug, id)).auc).toBeCloseTo(1 - aucOf(matrix.pairs), 12);
  expect(await labels(slug)).toEqual(['moved']);
  await api.mutate(`mutation { scoreSetDelete(project: "${slug}", id: "${id}") { ${ERRORS} } }`);
  expect((await api.project(slug, 'algorithms { totalCount }')).algorithms.totalCount).toBe(0);
});

test('imports embeddings from the command line', async () => {
  const folder = scratchFolder();
  const [embeddings, photos] = ['net.csv', 'photos.csv'].map((name) => join(folder, name));
  writeFileSync(embeddings, '1,0\n0.9,0.1\n0,1\n0.2,0.8\n');
  writeFileSync(photos, 'photo,identity\na1,a\na2,a\nb1,b\nb2,b\n');
  const { scoreSets } = likenessJson(
    ['import', 'scores', embeddings, '--photos', photos, '--project', 'embeddings'],
    env,
  );
  const [{ auc, matches }] = likenessJson(['roc', embeddings, '--photos', photos]).algorithms;
  expect(await rocOf('embeddings', scoreSets[0].id, 'auc matches')).toEqual({ auc, matches });
});

test('a crowd that asks at once gets one answer, and never a stale one', async () => {
  const slug = await api.createProject();
  const name = async () => (await api.project(slug, 'name')).name;
  let isAsking = true;
  const crowd = Array.from({ length: 10 }, async () => {
    while (isAsking) await name();
  });
  for (let turn = 0; turn < 10; turn++) {
    await api.mutate(
      `mutation { projectUpdate(project: "${slug}", input: { name: "turn ${turn}" }) { ${ERRORS} } }`,
    );
    expect(await Promise.all([name(), name(), name()])).toEqual(Array(3).fill(`turn ${turn}`));
  }
  isAsking = false;
  await Promise.all(crowd);
});

describe("the manual's examples", () => {
  const read = (path) => readFileSync(join(import.meta.dirname, '../..', path), 'utf8');
  const queriesIn = (page) =>
    [...read(`docs/${page}.md`).matchAll(/```graphql\n([^`]+)/g)].map(([, query]) => query);

  test.each(['api', 'trials-and-comparisons'])('the query in %s fits the schema', (page) => {
    expect(validate(buildSchema(read('apps/api/schema.graphql')), parse(queriesIn(page)[0]))).toEqual([]);
  });

  test("the tutorial's queries give two matrices' ROCs, test their difference, and choose 240 pairs", async () => {
    const [results, select, chosen] = queriesIn('tutorial');
    const matrices = [2, 1.5].map((separation, seed) =>
      simulatedMatrix({ people: 40, targetsEach: 50, separation, seed }),
    );
    const slug = await api.createProject('frgc');
    for (const [at, { files }] of matrices.entries())
      await importScores(api, slug, files, { name: `net${at}` });
    const answer = async (query) => {
      await api.query(query);
      await api.idle(slug);
      return (await api.query(query)).project;
    };

    const { scoreSets, algorithmTests } = await answer(results);
    const aucs = matrices.map(({ pairs }) => aucOf(pairs));
    expect(scoreSets.nodes.map(({ roc }) => roc.auc)).toEqual(aucs);
    const [{ difference, p }] = algorithmTests.result.tests;
    expect(difference).toBeCloseTo(aucs[0] - aucs[1], 12);
    expect(p).toBeLessThan(0.001);

    const { run } = await api.mutate(select.replace('BASELINE', scoreSets.nodes[1].id));
    const { nodes } = (await answer(chosen.replace('RUN', run.id))).pairSelection.result.pairSet.pairs;
    expect([nodes.length, nodes.filter(({ same }) => same).length]).toEqual([240, 120]);
  });

  const path = join(scratchFolder(), 'net.csv');
  writeFileSync(path, 'same,score\n1,0.9\n1,0.4\n0,0.7\n0,0.3\n');
  for (const [program, example, needs] of [
    ['sh', 'rocs.sh', ['-c', 'curl --version']],
    ['python3', 'rocs.py', ['--version']],
    ['Rscript', 'rocs.R', ['-e', 'library(jsonlite)']],
  ] as const) {
    test.skipIf(spawnSync(program, needs).status !== 0)(example, async () => {
      const script = join(import.meta.dirname, '../../docs/examples', example);
      const ran = spawnSync(program, [script, await api.createProject(), path], {
        env: { ...process.env, ...env },
        encoding: 'utf8',
      });
      expect([ran.stderr, ran.stdout]).toEqual(['', expect.stringContaining('0.75')]);
    });
  }
});

describe.skipIf(!referenceData)('real scores, sent by likeness import', () => {
  test.each([
    ['bee-matrices/scores.mtx --mask bee-matrices/scores.mask', [0.976005]],
    ['bee-matrices/search.mtx --mask bee-matrices/search.mask', [0.976005]],
    [
      'bee-matrices/scores-cmc-4col.txt bob/dev-1.txt bob/dev-4col.txt bob/dev-5col.txt',
      [0.976005, 0.895964, 0.980404, 0.980404],
    ],
    ['bob/scores-nonorm-dev --distance', [0.929547]],
    ['pyeer/exp1_true.txt --non-matches pyeer/exp1_false.txt', [0.965005]],
    ['bssr1/face-C.csv --failure-code=-1', [0.989089]],
    [
      'deepface-pairs/face-recognition-pivot.csv --distance --score VGG-Face_cosine,OpenFace_cosine,DeepFace_cosine',
      [0.9905, 0.8191, 0.7429],
    ],
    ['asah/aSAH.csv --truth outcome=Poor --score wfns', [0.823678861788618]],
    ['../trials/demogpairs/scores.csv', [0.983578, 0.984365]],
  ])('%s', async (line, aucs) => {
    const slug = await api.createProject();
    const args = line
      .split(' ')
      .map((word) => (word.includes('/') ? join(referenceData!, 'scores', word) : word));
    const { scoreSets } = likenessJson(['import', 'scores', ...args, '--project', slug], env);
    const found = await Promise.all(scoreSets.map(async ({ id }) => (await rocOf(slug, id)).auc));
    expect(found).toEqual(aucs.map((value) => expect.closeTo(value, Math.min(14, String(value).length - 2))));
  });

  const real = (path) => readFileSync(join(referenceData!, 'scores', path));

  test("gives bob's failures, and pROC's variance, interval and paired test", async () => {
    const slug = await api.createProject();
    const bob = await importScores(api, slug, { scores: real('bob/dev-1.txt') });
    expect(await rocOf(slug, bob.id, 'failed withoutFailures { auc }')).toEqual({
      failed: 54,
      withoutFailures: { auc: expect.closeTo(0.947417, 6) },
    });
    const options = { truth: { column: 'outcome', value: 'Poor' }, scoreColumns: ['wfns', 's100b', 'ndka'] };
    const { scoreSets } = await importScores(api, slug, { scores: real('asah/aSAH.csv') }, options);
    const [wfns, s100b, ndka] = scoreSets.map(({ id }) => id);
    expect((await rocOf(slug, wfns, 'aucStandardError')).aucStandardError ** 2).toBeCloseTo(
      0.00146991470882363,
      14,
    );
    expect((await rocOf(slug, ndka, 'aucInterval')).aucInterval).toEqual(
      [0.501245, 0.722671].map((end) => expect.closeTo(end, 6)),
    );
    const asked = `algorithmTests(scoreSets: ["${wfns}", "${s100b}"])`;
    const [paired] = (await resultOf(api, slug, [asked], 'tests { statistic p }')).tests;
    expect(Math.abs(paired.statistic)).toBeCloseTo(2.20898359144091, 12);
    expect(paired.p).toBeCloseTo(0.0271757822291882, 12);
  });

  test("counts the classes of bob's CSV and of LFW's pairs", async () => {
    const slug = await api.createProject();
    const bob = await importScores(api, slug, { scores: real('bob/scores-dev.csv') });
    const lfw = await importScores(api, slug, { scores: '0.5\n'.repeat(6000), pairs: real('lfw/pairs.txt') });
    expect(await rocOf(slug, bob.id, 'matches nonMatches')).toEqual({ matches: 5000, nonMatches: 5000 });
    expect(await rocOf(slug, lfw.id, 'matches nonMatches')).toEqual({ matches: 3000, nonMatches: 3000 });
  });
});
