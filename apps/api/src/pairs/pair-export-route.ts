import { chosenPairsCsv } from '@likeness/formats/scores';
import type { Pair } from '@likeness/store/database';
import { findPairSet, type PairSelection } from '@likeness/store/pairs';
import { projectRoute } from '../server/route';

/** The table that `likeness pairs` writes. */
export const pairExportRoute = projectRoute({
  method: 'get',
  path: '/pair-sets/:id/pairs.csv',
  access: 'view',
  async handle({ params }, response, { db, store, project }) {
    const set = await findPairSet(db, project.id, params.id);
    const { rows } = await store.pool.query<Pair>('SELECT * FROM "Pair" WHERE "pairSetId" = $1 ORDER BY id', [
      set.id,
    ]);
    const pairs = rows.map((row) => {
      const { difficulty = null, ...attributes } = row.attributes as Record<string, string>;
      return { ...row, pair: row.name, score: row.baselineScore, difficulty, attributes };
    });
    const baseline = (set.selection as PairSelection | null) ?? undefined;
    response.attachment(`${set.name.replaceAll(/[/\\]/g, '-')}.csv`).send(chosenPairsCsv(pairs, baseline));
  },
});
