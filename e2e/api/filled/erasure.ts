import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ERRORS, eventually } from '../../support/api';
import { importFolder } from '../../support/face-folder';
import { importTables } from '../../support/full-project';
import { resultOf } from '../../support/scores';
import { allRows, filesHolding, sql } from '../../support/stored';
import { analysed } from '../../support/trials';

export function erasureTests(first, lab) {
  let server = first;
  const { api } = server;
  const { slug, ids, people, tag } = lab;
  const [pictured, onlyScored, rater, sitter] = [people[0], people.at(-1), lab.raters[0], `${tag}Larch`];
  const renamed = `${tag}Alder`;
  const mutate = (name, args, fields = '') =>
    api.mutate(`mutation { ${name}(project: "${slug}", ${args}) { ${fields} ${ERRORS} } }`);
  const start = async (subject) => (await mutate('erasureStart', subject, 'run { id }')).run.id;
  const preview = async (subject, fields) =>
    (await api.project(slug, `erasurePreview(${subject}) { ${fields} }`)).erasurePreview;
  const shows = (pair, ...names) => names.includes(pair.probe.person) || names.includes(pair.target.person);
  const storedFiles = () =>
    readdirSync(join(server.dataFolder, 'files'), { recursive: true }).map((path) => String(path));

  /** With the embedded database, the folder holds the tables' own files and the write-ahead log too. */
  async function tracesOf(names, bytes: Buffer[] = []) {
    await api.idle(slug);
    const rows = (await allRows(server)).filter((row) =>
      names.some((name) => row.toLowerCase().includes(name.toLowerCase())),
    );
    return [
      ...rows.map((row) => row.slice(0, 400)),
      ...(await filesHolding(server.dataFolder, [...names, ...bytes])),
    ];
  }

  test('the preview counts what would go, under every name, and says what would stay', async () => {
    await mutate('identityUpdate', `id: "${ids.identity}", input: { name: "${renamed}" }`);
    await importFolder(api, slug, [{ name: `${people[1]}/copy.jpg`, buffer: lab.files[0].buffer }], {
      detect: false,
    });
    await mutate('studyUpdate', `id: "${ids.study}", input: { notes: "Ask ${pictured} again." }`);
    const found = await preview(
      `person: "${renamed.toUpperCase()}"`,
      'names photos copies scoreSets { label scores of } returnedScores uploads staying',
    );
    const scores = lab.pairs.filter((pair) => shows(pair, pictured)).length;
    expect(found).toEqual({
      names: [renamed, pictured],
      photos: 5,
      copies: [`${people[1]}/copy.jpg`],
      scoreSets: expect.arrayContaining(
        ['bare', 'listed', 'matrix'].map((label) => ({ label, scores, of: 144 })),
      ),
      returnedScores: 1,
      uploads: 2,
      staying: [`The study "${tag}OUTSIDE_MATCHER" holds their name.`],
    });
    await mutate('studyUpdate', `id: "${ids.study}", input: { notes: "" }`);
    expect(await preview(`participant: "${ids.participant}"`, 'names trials photos')).toEqual({
      names: [rater],
      trials: 144,
      photos: 0,
    });
    expect(await preview('person: "nobody at all"', 'names')).toBeNull();
  });

  test('an erased participant leaves no trace, and results that did not use them stay', async () => {
    await mutate('participantUpdate', `id: "${lab.sitterId}", input: { name: "${tag}Maple" }`);
    await api
      .fetch(`/api/projects/${slug}/experiments/${lab.online.id}/trials.csv`)
      .then((response) => response.text());
    const names = [rater, sitter, `${tag}Maple`];
    expect(await tracesOf(names)).toEqual(
      expect.arrayContaining(
        [/^files/, /^Run /, /^Activity /, /^Sitting /].map((kind) => expect.stringMatching(kind)),
      ),
    );
    const runs = [
      await start(`participant: "${ids.participant}"`),
      await start(`participant: "${lab.sitterId}"`),
    ];
    for (const run of runs) await api.succeeded(slug, run);
    expect(await tracesOf(names)).toEqual([]);
    await expect(lab.sitter.sitting()).rejects.toMatchObject({ status: 404 });
    await api.succeeded(slug, ids.run);
  });

  test('an erased person leaves no trace, though runs are in hand and the server is killed half way', async () => {
    const made = await sql(
      server,
      `WITH own AS (SELECT * FROM "Photo" WHERE "identityId" = $1)
       SELECT unnest(ARRAY["fileId", "thumbnailId"]) AS id FROM own
       UNION SELECT "warpId" FROM "Landmarks" WHERE "photoId" IN (SELECT id FROM own)
       UNION SELECT "fileId" FROM "Stimulus" WHERE "photoId" IN (SELECT id FROM own) AND "fileId" IS NOT NULL
       UNION SELECT "fileId" FROM "DrawingFile" JOIN "Drawing" ON id = "drawingId" WHERE "photoIds" && (SELECT array_agg(id) FROM own)
       UNION SELECT "fileId" FROM "RunFile" JOIN "Run" ON id = "runId" WHERE kind IN ('variation', 'settling', 'export-for-matcher')`,
      [ids.identity],
    );
    const theirFiles = () => made.filter(({ id }) => storedFiles().includes(id));
    const names = [pictured, renamed, onlyScored];
    // A row of the matrix, and the middle of a photo.
    const bytes = [
      Buffer.from(Float32Array.from(lab.pairs.slice(0, 3), ({ score }) => score).buffer),
      lab.files[0].buffer.subarray(2000, 2040),
    ];
    for (const trace of bytes)
      expect(await filesHolding(join(server.dataFolder, 'files'), [trace])).not.toEqual([]);
    expect(theirFiles().length).toBeGreaterThan(20);
    const bystanders = async () =>
      sql(
        server,
        `SELECT id, "fileId" FROM "Photo" WHERE name NOT LIKE $1 AND name NOT LIKE '%copy%' ORDER BY id`,
        [`${pictured}/%`],
      );
    const othersBefore = await bystanders();

    await mutate(
      'studyCreate',
      'kind: CONVERGENCE, input: { name: "In hand", parameters: { referencePhotos: 4, photos: [1, 2], repeats: 20 } }',
    );
    const runs = [await start(`person: "${renamed}"`), await start(`person: "${onlyScored}"`)];
    await expect(mutate('runCancel', `id: "${runs[0]}"`)).rejects.toThrow('cannot be stopped');
    await eventually(
      async () =>
        (await api.project(slug, `identities(search: "${renamed}") { totalCount }`)).identities.totalCount ===
        0,
    );
    server = await server.restart('SIGKILL');
    // On a Postgres server, this spares the wait for the dead worker's lease.
    await sql(
      server,
      `UPDATE "Run" SET "heartbeatAt" = now() - interval '1 minute' WHERE "heartbeatAt" IS NOT NULL`,
    );
    for (const run of runs) await api.succeeded(slug, run);

    expect(await tracesOf(names, bytes)).toEqual([]);
    expect(theirFiles()).toEqual([]);
    expect(await bystanders()).toEqual(othersBefore);
    expect((await api.endOf(slug, ids.run)).failure.message).toContain('used data that has been erased');
    expect(await (await api.fetch('/api/check')).json()).toMatchObject({
      missing: [],
      altered: [],
      orphaned: [],
    });
  });

  test('what remains gives the results of a project that never held them', async () => {
    const pairs = lab.pairs.filter((pair) => !shows(pair, pictured, onlyScored));
    const trials = lab.trials.filter((trial) => trial.rater !== rater && pairs.includes(trial.pair));
    const fresh = await api.createProject();
    const resultsOf = async (project, { scoreSets, experiment }) => ({
      rocs: await Promise.all(
        scoreSets.map((id) =>
          resultOf(api, project, [`scoreSet(id: "${id}")`, 'rocAnalysis'], 'auc matches nonMatches'),
        ),
      ),
      counts: await api.project(
        project,
        `participants(experiment: "${experiment}") { nodes { name trialCount } }`,
      ),
      methods: await analysed(
        api,
        project,
        `comparison(experiments: ["${experiment}"], scoreSets: ["${scoreSets[1]}"])`,
        'methods',
      ),
      table: await (await api.fetch(`/api/projects/${project}/score-sets/${scoreSets[0]}/scores.csv`)).text(),
    });
    const expected = await resultsOf(fresh, await importTables(api, fresh, { pairs, trials }));
    expect(await resultsOf(slug, { scoreSets: lab.scoreSets, experiment: ids.experiment })).toEqual(expected);
    expect(expected.rocs[2]).toMatchObject({ matches: 16, nonMatches: 48 });
    const { average } = await api.project(
      slug,
      `average(id: "${ids.average}") { upToDate drawing { photoCount } }`,
    );
    expect(average).toEqual({ upToDate: true, drawing: { photoCount: 8 } });
  });

  test("a template that was made from their face is made again, and the others' averages with it", async () => {
    // Without two of its points, the scheme is one for which Likeness has no fixed shape.
    const shorten = (pts) =>
      pts
        .toString()
        .replace('68', '66')
        .replace(/(\n[^\n]+){2}\n}/, '\n}');
    const files = lab.files
      .slice(8, 24)
      .map(({ name, buffer }) => ({ name, buffer: name.endsWith('pts') ? shorten(buffer) : buffer }));
    const [both, one] = [await api.createProject(), await api.createProject()];
    await importFolder(api, both, files, { detect: false });
    await importFolder(api, one, files.slice(8), { detect: false });
    const imageOf = async (project) => {
      await api.idle(project);
      const { nodes } = (
        await api.project(project, 'identities { nodes { average { drawing { imageUrl } } } }')
      ).identities;
      const image = await (await api.fetch(nodes.at(-1).average.drawing.imageUrl)).arrayBuffer();
      return createHash('sha256').update(Buffer.from(image)).digest('hex');
    };
    expect(await imageOf(both)).not.toBe(await imageOf(one));
    await api.mutate(`mutation { erasureStart(project: "${both}", person: "${people[1]}") { ${ERRORS} } }`);
    expect(await imageOf(both)).toBe(await imageOf(one));
  });

  return () => server.stop('SIGKILL');
}
