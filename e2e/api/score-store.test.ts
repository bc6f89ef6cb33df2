import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { collectGarbage } from '@likeness/store/files';
import { openStore } from '@likeness/store/open';
import { eraseFromScores } from '@likeness/store/scores';
import { afterAll, describe, expect, test } from 'vitest';
import { asTable, importScores, resultOf, simulatedMatrix } from '../support/scores';
import { serverForFile } from '../support/server-for-file';

// These reach into the store, and only its own process can reach the embedded one.
describe.runIf(process.env.LIKENESS_TEST_DATABASE === 'postgres')(
  'scores and the people in them',
  async () => {
    const { api, databaseUrl, dataFolder } = await serverForFile();
    const store = await openStore({ databaseUrl, dataFolder });
    afterAll(() => store.close());
    const { pairs, files } = simulatedMatrix();
    const rocOf = (slug, id, args = '') =>
      resultOf(api, slug, [`scoreSet(id: "${id}")`, `rocAnalysis${args}`], 'auc matches nonMatches');

    async function project() {
      const slug = await api.createProject();
      const sets = [
        await importScores(api, slug, files),
        await importScores(api, slug, { scores: asTable(pairs) }),
      ];
      return { slug, projectId: (await api.project(slug, 'id')).id, ids: sets.map(({ id }) => id) };
    }

    test('attributes of people and photos serve filters, and a change to them gives a new result', async () => {
      const { slug, projectId, ids } = await project();
      const people = await store.db.identity.createManyAndReturn({
        data: [0, 1, 2].map((i) => ({ projectId, name: `person${i}`, attributes: { site: 'north' } })),
      });
      const north = '(filter: { where: [{ attribute: "site", values: ["north"] }] })';
      for (const id of ids)
        expect(await rocOf(slug, id, north)).toMatchObject({ matches: 18, nonMatches: 36 });
      await store.db.photo.create({
        data: { projectId, identityId: people[0].id, name: 'probe0.jpg', attributes: { site: 'south' } },
      });
      for (const id of ids)
        expect(await rocOf(slug, id, north)).toMatchObject({ matches: 15, nonMatches: 30 });
    });

    test('erasure leaves the other pairs as they were, and no file or row that holds the erased', async () => {
      const { slug, projectId, ids } = await project();
      const { commit } = await eraseFromScores(store, projectId, {
        identities: ['person3'],
        photos: ['target5.jpg'],
      });
      await store.db.$transaction(commit);
      await collectGarbage(store, { projectId, claimedBefore: new Date() });

      const isKept = ({ probe, target }) =>
        probe.person !== 3 && target.person !== 3 && target.photo !== 'target5.jpg';
      const other = await api.createProject();
      const expected = await rocOf(
        other,
        (await importScores(api, other, { scores: asTable(pairs.filter(isKept)) })).id,
      );
      for (const id of ids) expect(await rocOf(slug, id)).toEqual(expected);

      const folder = join(dataFolder, 'files', projectId);
      const rows = await store.db.score.findMany({ where: { scoreSetId: { in: ids } } });
      const held = Buffer.concat([
        ...readdirSync(folder).map((name) => readFileSync(join(folder, name))),
        Buffer.from(JSON.stringify(rows)),
      ]);
      const traces = [
        'person2',
        'person3',
        'target5.jpg',
        Buffer.from(Float32Array.of(pairs[3].score).buffer),
      ];
      expect(traces.map((trace) => held.includes(trace))).toEqual([true, false, false, false]);
    });
  },
);
