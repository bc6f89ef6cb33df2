import { insertRows, type Prisma } from '../database';
import type { Store } from '../open';

export interface NewPair {
  name?: string | null;
  probe?: string | null;
  target?: string | null;
  probeIdentity?: string | null;
  targetIdentity?: string | null;
  same: boolean | null;
  baselineScore?: number;
  attributes?: Record<string, string>;
}

/** Saves a set that stays invisible until a job's `commit` gives it its project. `pairIds` follow `pairs`. */
export async function savePendingPairSet(
  { db, pool }: Store,
  details: Pick<Prisma.PairSetUncheckedCreateInput, 'name' | 'selection' | 'chosenById' | 'chosenByHash'>,
  pairs: NewPair[],
): Promise<{ id: string; pairIds: number[] }> {
  const { id } = await db.pairSet.create({ data: details });
  const rows = pairs.map(
    ({ name, probe, target, probeIdentity, targetIdentity, same, baselineScore, attributes = {} }) => {
      return {
        pairSetId: id,
        name,
        probe,
        target,
        probeIdentity,
        targetIdentity,
        same,
        baselineScore,
        attributes,
      };
    },
  );
  await insertRows(db, 'Pair', rows);
  const saved = await pool.query(
    `SELECT coalesce(json_agg(id ORDER BY id), '[]') AS ids FROM "Pair" WHERE "pairSetId" = $1`,
    [id],
  );
  return { id, pairIds: saved.rows[0].ids };
}
