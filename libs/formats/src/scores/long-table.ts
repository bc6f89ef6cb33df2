// A table may stack its algorithms, with a column that says whose score each row holds.
import type { PairList } from '../data';
import { FormatError } from '../errors';
import type { Columns } from '../tables/columns';
import { rowsWhere } from '../tables/labels';
import { filledTexts } from './photo-list';

export const algorithmColumnNames = [
  'algorithm',
  'algo',
  'model',
  'model_name',
  'matcher',
  'system',
  'method',
  'network',
];

/** For each algorithm, its rows in the order of the first algorithm's pairs. */
export function rowsByAlgorithm(
  columns: Columns,
  column: number,
  keys: Float64Array | undefined,
  same: PairList['same'],
): Int32Array[] {
  const { names, codes } = columns.labels(column);
  if (codes.includes(-1)) filledTexts(columns, column);
  const unequal = (): FormatError =>
    new FormatError(
      { file: columns.table.file.name, column: columns.table.header[column] },
      'the algorithms that it names do not all score the same pairs',
      `Read one at a time (--rows ${columns.table.header[column]}=${names[0]}).`,
    );
  if (columns.count % names.length !== 0 || names.length > 1000) throw unequal();
  const groups = names.map((_, code) => rowsWhere(columns.count, (row) => codes[row] === code).slice());
  if (keys) for (const rows of groups) rows.sort((a, b) => keys[a] - keys[b] || a - b);
  const [first] = groups;
  const agrees = (row: number, index: number): boolean =>
    same[row] === same[first[index]] && keys?.[row] === keys?.[first[index]];
  if (!groups.every((rows) => rows.length === first.length && rows.every(agrees))) throw unequal();
  const order = Int32Array.from(first.keys()).sort((a, b) => first[a] - first[b]);
  return groups.map((rows) => order.map((index) => rows[index]));
}
