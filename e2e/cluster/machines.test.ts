import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ERRORS, eventually } from '../support/api';
import { faceFolder, importFolder } from '../support/face-folder';
import { likeness, scratchFolder } from '../support/likeness';
import { importRoundOfScores, importRoundOfTrials } from '../support/rounds';
import { startProcess, startServer } from '../support/server';
import { startPostgres, startS3 } from '../support/services';

const [postgres, s3] = [startPostgres(), await startS3()];
const running: { stop(signal): unknown }[] = [];
const track = (started) => (running.push(started), started);
afterAll(async () => {
  await Promise.all(running.map((started) => started.stop('SIGKILL')));
  postgres.remove();
  s3.stop();
});

// Enough for two parts. Without their landmark files, the workers must find the landmarks.
const photos = (await faceFolder({ people: 3, photosPerPerson: 22 })).filter(({ name }) =>
  name.endsWith('.jpg'),
);

async function resultsOf(api, slug) {
  const fields = `photos { nodes { name landmarks { version points } } }
    identities { nodes { name average { drawing { imageUrl } } } }
    scoreSets { nodes { roc { auc aucInterval } } }
    comparison { result { methods conditions { overall { algorithms { difference p } } } } }`;
  await api.idle(slug);
  await api.project(slug, fields);
  await api.idle(slug);
  const { identities, ...results } = await api.project(slug, fields);
  const averages = identities.nodes.map(async ({ average }) => {
    const response = await api.fetch(average.drawing.imageUrl);
    return [response.status, Buffer.from(await response.arrayBuffer()).toString('base64')];
  });
  return { ...results, averages: await Promise.all(averages) };
}

async function importRatings(api, slug) {
  await api.succeeded(slug, await importRoundOfScores(api, slug, 0));
  await api.succeeded(slug, await importRoundOfTrials(api, slug, 0));
}

test(
  'two workers share a job, survive a kill and a restart of Postgres, and agree with one process, as do backups',
  { timeout: 400_000 },
  async () => {
    const server = track(
      await startServer({ databaseUrl: postgres.url, env: s3.env, args: ['--concurrency', '0'] }),
    );
    const startWorker = async () =>
      track(
        await startProcess(['worker', '--concurrency', '1', '--data', scratchFolder()], server.env, /ready/),
      );
    const [doomed, survivor] = await Promise.all([startWorker(), startWorker()]);
    const { api } = server;
    const slug = await api.createProject('lab');
    await importRatings(api, slug);
    const uploads = await Promise.all(photos.map(({ name, buffer }) => api.upload(slug, name, buffer)));
    await api.mutate(
      `mutation ($uploads: [ID!]!) { photosImport(project: "${slug}", uploads: $uploads) { ${ERRORS} } }`,
      { uploads },
    );

    const partsInHand = `SELECT FROM "Run" WHERE "parentId" IS NOT NULL AND status = 'RUNNING' AND kind = 'find-landmarks'`;
    await eventually(async () => (await postgres.query(partsInHand)).length === 2);
    await doomed.stop('SIGKILL');
    postgres.crash();
    postgres.start();

    const single = track(await startServer());
    await importRatings(single.api, await single.api.createProject(slug));
    await importFolder(single.api, slug, photos);
    const expected = await resultsOf(single.api, slug);
    expect(expected.photos.nodes.filter(({ landmarks }) => landmarks?.version === 1).length).toBeGreaterThan(
      60,
    );
    expect(expected.averages.map(([status]) => status)).toEqual([200, 200, 200]);
    expect(await resultsOf(api, slug)).toEqual(expected);
    expect(survivor.output()).toMatch(/"kind":"find-landmarks","attempt":2/);
    expect(likeness(['check'], server.env).status).toBe(0);

    // From Postgres and S3 to the embedded database and disk, and from there to a Postgres server again.
    await postgres.query('CREATE DATABASE restored');
    let source = server;
    for (const databaseUrl of ['', postgres.url.replace('/postgres?', '/restored?')]) {
      const [backup, dataFolder] = [join(scratchFolder(), 'backup.zip'), scratchFolder()];
      expect(likeness(['backup', backup], source.env).status).toBe(0);
      expect(likeness(['restore', backup, '--data', dataFolder], { DATABASE_URL: databaseUrl }).stderr).toBe(
        '',
      );
      source = track(await startServer({ dataFolder, databaseUrl }));
      expect(await resultsOf(source.api, slug)).toEqual(expected);
      expect(likeness(['check'], source.env).status).toBe(0);
    }
    // New rows must not be given the ids of restored ones.
    await source.api.succeeded(slug, await importRoundOfTrials(source.api, slug, 1));
  },
);
