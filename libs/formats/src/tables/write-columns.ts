import { csvCell, csvLine } from '../csv';
import type { Labels } from '../data';
import { headerKey } from './header';

/** Gives a row's cell, ready for a CSV file. */
export type CellWriter = (row: number) => string;
export type NamedColumn = [name: string, write: CellWriter | undefined];

export function labelWriter(labels: Labels | undefined): CellWriter | undefined {
  if (!labels) return undefined;
  const cells = labels.names.map(csvCell);
  return (row) => cells[labels.codes[row]] ?? '';
}

export function numberWriter(values: ArrayLike<number> | undefined): CellWriter | undefined {
  return values && ((row) => csvCell(values[row]));
}

export function attributeColumns(attributes: Record<string, Labels>): NamedColumn[] {
  return Object.entries(attributes).map(([name, labels]) => [name, labelWriter(labels)]);
}

/** CSV in pieces, so that a table of any size can be streamed. A name that recurs is numbered. */
export function* csvChunks(
  columns: NamedColumn[],
  count: number,
  isListed: (row: number) => boolean = () => true,
): Generator<string> {
  const present = columns.filter((column): column is [string, CellWriter] => column[1] !== undefined);
  const keys = present.map(([name]) => headerKey(name));
  let chunk = csvLine(
    present.map(([name], index) => (keys.indexOf(keys[index]) < index ? `${name} (${index + 1})` : name)),
  );
  for (let row = 0; row < count; row++) {
    if (!isListed(row)) continue;
    for (let index = 0; index < present.length; index++)
      chunk += present[index][1](row) + (index < present.length - 1 ? ',' : '\n');
    if (chunk.length < 2 ** 16) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk) yield chunk;
}
