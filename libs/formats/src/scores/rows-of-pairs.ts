import type { Labels, PairList } from '../data';
import { readColumns } from '../tables/columns';
import { Dictionary, recoded } from '../tables/labels';
import type { Table } from '../tables/open-table';
import { pairKeys } from './pair-checks';
import { pairColumns } from './score-columns';

function sortedRows(keys: Float64Array): Int32Array {
  return Int32Array.from(keys.keys()).sort((a, b) => keys[a] - keys[b] || a - b);
}

/**
 * For each listed pair, its row in a table of as many scores that names the pairs too. Null where the rows are to be
 * taken in order: they are in order already, or the two files have no name in common.
 */
export async function rowsOfPairs(table: Table, pairs: PairList): Promise<Int32Array | null> {
  const roles = pairColumns(table, {});
  const fields = ([['probe', 'target'], ['pair']] as const).find((way) =>
    way.every((field) => roles[field] >= 0 && pairs[field]),
  );
  if (!fields) return null;
  const columns = await readColumns(table, { labels: fields.map((field) => roles[field]), numbers: [] });
  const dictionary = new Dictionary();
  const [listed, scored] = [
    fields.map((field) => [field, recoded(pairs[field] as Labels, dictionary)]),
    fields.map((field) => [field, recoded(columns.labels(roles[field]), dictionary)]),
  ].map((names) => pairKeys(Object.fromEntries(names)) as Float64Array);
  if (listed.every((key, row) => key === scored[row])) return null;

  const [listedRows, scoredRows] = [listed, scored].map(sortedRows);
  const rows = new Int32Array(pairs.count);
  listedRows.forEach((row, place) => (rows[row] = scoredRows[place]));
  if (rows.every((row, pair) => scored[row] === listed[pair])) return rows;

  const known = new Set(listed);
  if (!scored.some((key) => key >= 0 && known.has(key))) return null;
  const stray = scored.findIndex((key) => !known.has(key));
  throw columns.error(
    stray >= 0 ? stray : scored.findIndex((key, row) => key !== listed[row]),
    roles[fields[0]],
    'its pairs are not those of the list of pairs',
    'Give each listed pair one score, under the same name.',
  );
}
