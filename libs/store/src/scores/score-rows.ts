import type { PairList } from '@likeness/formats/data';
import { insertRows, type Score } from '../database';
import type { Store } from '../open';
import { labelColumns, textAt } from './labels';

const nameColumns = ['pair', 'probe', 'target', 'probeIdentity', 'targetIdentity'] as const;

type NameArrays = Record<(typeof nameColumns)[number], (string | null)[]>;
type PairArrays = NameArrays & { same: boolean[]; attributes: Record<string, string>[] };

export async function insertScoreRows(
  { db }: Store,
  scoreSetId: string,
  pairs: PairList,
  values: ArrayLike<number>,
): Promise<void> {
  const attributes = Object.entries(pairs.attributes);
  function* rows(): Iterable<Partial<Score>> {
    for (let position = 0; position < pairs.count; position++) {
      const filled = attributes.filter(([, labels]) => labels.codes[position] >= 0);
      yield {
        scoreSetId,
        position,
        ...Object.fromEntries(nameColumns.map((column) => [column, textAt(pairs[column], position)])),
        same: pairs.same[position] === 1,
        attributes: Object.fromEntries(filled.map(([name, labels]) => [name, textAt(labels, position)])),
        // As text, since JSON has no NaN or infinity.
        value: String(values[position]) as unknown as number,
      };
    }
  }
  await insertRows(db, 'Score', rows());
}

async function columnsOf<Arrays>({ pool }: Store, scoreSetId: string, columns: string[]): Promise<Arrays> {
  const arrays = columns.map((column) => `coalesce(json_agg("${column}"), '[]') AS "${column}"`);
  const { rows } = await pool.query(
    `SELECT ${arrays} FROM (SELECT * FROM "Score" WHERE "scoreSetId" = $1 ORDER BY position) AS ordered`,
    [scoreSetId],
  );
  return rows[0];
}

export async function scoresInRows(store: Store, scoreSetId: string): Promise<number[]> {
  return (await columnsOf<{ value: (number | string)[] }>(store, scoreSetId, ['value'])).value.map(Number);
}

export async function pairsInRows(store: Store, scoreSetId: string): Promise<PairList> {
  const arrays = await columnsOf<PairArrays>(store, scoreSetId, [...nameColumns, 'same', 'attributes']);
  const pairs: PairList = {
    layout: 'list',
    count: arrays.same.length,
    same: Uint8Array.from(arrays.same, Number),
    attributes: Object.fromEntries(
      [...new Set(arrays.attributes.flatMap(Object.keys))].map((name) => [
        name,
        labelColumns(arrays.attributes.map((row) => (Object.hasOwn(row, name) ? row[name] : null)))[0],
      ]),
    ),
  };
  for (const column of ['pair', 'probe', 'target'] as const) {
    if (arrays[column].some(Boolean)) [pairs[column]] = labelColumns(arrays[column]);
  }
  if (arrays.probeIdentity.some(Boolean) || arrays.targetIdentity.some(Boolean)) {
    [pairs.probeIdentity, pairs.targetIdentity] = labelColumns(arrays.probeIdentity, arrays.targetIdentity);
  }
  return pairs;
}
