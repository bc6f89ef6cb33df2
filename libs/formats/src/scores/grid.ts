// A grid is a block of numbers from any format, before it is known what they are scores of.
import type { Direction, InputFile, ScoreColumn } from '../data';
import { FormatError } from '../errors';
import { Columns, indicesOf } from '../tables/columns';
import type { Table } from '../tables/open-table';
import { scannedLabels } from '../tables/scan-columns';
import { Scanner } from '../tables/scanner';
import { beeFailure, readBeeHeader } from './bee';
import { failureWords, type Reading } from './inputs';
import { readNpyHeader, readNpyValues } from './npy';
import { spool, storedBody } from './regions';

export interface Grid {
  rows: number;
  columns: number;
  values: ScoreColumn;
  direction?: Direction;
  failureCodes?: number[];
  /** The probe and target lists that a BEE header names. */
  listNames?: [string, string];
  /** Those of a table's columns that are not part of the block. */
  labels?: Columns;
}

export async function readBeeGrid(file: InputFile, { scratch, options, warnings }: Reading): Promise<Grid> {
  const { isMask, isDistance, rows, columns, body, probeList, targetList } = await readBeeHeader(file);
  if (isMask)
    throw new FormatError(
      { file: file.name },
      'it is a mask and holds no scores',
      'Give the matrix as the scores, and this file as its mask (--mask).',
    );
  const direction = isDistance ? 'distance' : 'similarity';
  if (options.direction && options.direction !== direction)
    warnings.push(
      `${file.name}: its header declares a ${direction}, but it is read as a ${options.direction}, as asked.`,
    );
  const failureCodes = isDistance ? [beeFailure, -beeFailure] : [beeFailure];
  return {
    rows,
    columns,
    direction,
    failureCodes,
    listNames: [probeList, targetList],
    values: await storedBody(file, body, 'float32', scratch),
  };
}

export async function readNpyGrid(file: InputFile, { scratch }: Reading): Promise<Grid> {
  const header = await readNpyHeader(file);
  return { rows: header.rows, columns: header.columns, values: await readNpyValues(file, header, scratch) };
}

export async function readTableGrid(
  table: Table,
  labelColumns: number[],
  { scratch, options }: Reading,
): Promise<Grid> {
  const numbers = indicesOf(table).filter((column) => !labelColumns.includes(column));
  if (numbers.length === 0)
    throw new FormatError(
      { file: table.file.name },
      'it has no columns of numbers',
      'Give a file that holds the scores or embeddings.',
    );
  const scanner = new Scanner(table, { labels: labelColumns, numbers, missingWords: failureWords(options) });
  const codes = labelColumns.map((): number[] => []);
  const rowNumbers: number[] = [];
  async function* blocks(): AsyncGenerator<Float64Array> {
    for await (const batch of scanner.batches()) {
      batch.codes.forEach((code, index) => codes[index % codes.length].push(code));
      if (codes.length > 0) batch.rowNumbers.forEach((number) => rowNumbers.push(number));
      yield batch.numbers;
    }
  }
  const values = await spool(table.file, blocks(), 'float64', scratch);
  const rows = values.length / numbers.length;
  const texts = await scannedLabels(
    scanner,
    codes.map((column) => Int32Array.from(column)),
  );
  const labels = new Columns(
    table,
    rows,
    new Map(labelColumns.map((column, index) => [column, texts[index]])),
    new Map(),
    (row) => rowNumbers[row],
  );
  return { rows, columns: numbers.length, values, labels };
}
