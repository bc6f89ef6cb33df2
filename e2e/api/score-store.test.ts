import { openStore } from '@likeness/store/open';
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
  },
);
