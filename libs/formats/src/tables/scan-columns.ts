import type { Labels } from '../data';
import { recoded } from './labels';
import type { Table } from './open-table';
import { type ColumnRequest, Scanner } from './scanner';

/** Plain data, so that a thread can return it. */
export interface Scanned {
  count: number;
  labels: Labels[];
  numbers: Float64Array[];
  /** Row numbers rise by one except after a blank row, so only those places are kept. */
  rowOffsets: { row: number; offset: number }[];
}

type Values = Float64Array | Int32Array;

/** Longer, with the same values at its start. It uses the room behind them if there is enough. */
export function lengthened<T extends Values>(values: T, length: number): T {
  const Type = values.constructor as new (
    source: number | ArrayBufferLike,
    start?: number,
    length?: number,
  ) => T;
  if (values.buffer.byteLength >= length * values.BYTES_PER_ELEMENT)
    return new Type(values.buffer, 0, length);
  const longer = new Type(length);
  longer.set(values);
  return longer;
}

function deal(interleaved: Values, columns: Values[], start: number): void {
  if (columns.length === 1) return columns[0].set(interleaved, start);
  columns.forEach((column, index) => {
    for (let from = index, to = start; from < interleaved.length; from += columns.length)
      column[to++] = interleaved[from];
  });
}

function noteOffsets(offsets: Scanned['rowOffsets'], rowNumbers: Int32Array, start: number): void {
  const isUnbroken = rowNumbers[rowNumbers.length - 1] - rowNumbers[0] === rowNumbers.length - 1;
  for (let index = 0; index < (isUnbroken ? 1 : rowNumbers.length); index++) {
    const offset = rowNumbers[index] - start - index;
    if (offset !== offsets.at(-1)?.offset) offsets.push({ row: start + index, offset });
  }
}

export async function scannedLabels(scanner: Scanner, codes: Int32Array[]): Promise<Labels[]> {
  return (await scanner.names()).map(({ names, isCleaned }, index) => {
    const labels = { names, codes: codes[index] };
    return isCleaned ? recoded(labels) : labels;
  });
}

/** `lineCount` includes blank rows and the header. */
export async function scanColumns(
  table: Table,
  request: ColumnRequest,
): Promise<Scanned & { lineCount: number }> {
  const scanner = new Scanner(table, request);
  let codes: Int32Array[] = request.labels.map(() => new Int32Array());
  let numbers: Float64Array[] = request.numbers.map(() => new Float64Array());
  const rowOffsets: Scanned['rowOffsets'] = [];
  let [count, capacity] = [0, 0];
  for await (const batch of scanner.batches()) {
    const total = count + batch.rowNumbers.length;
    if (total > capacity) {
      capacity = Math.ceil(
        Math.max(total, capacity * 1.5, (1.05 * total * table.storedBytes) / batch.bytesRead),
      );
      codes = codes.map((column) => lengthened(column, capacity));
      numbers = numbers.map((column) => lengthened(column, capacity));
    }
    deal(batch.codes, codes, count);
    deal(batch.numbers, numbers, count);
    noteOffsets(rowOffsets, batch.rowNumbers, count);
    count = total;
  }
  const labels = await scannedLabels(
    scanner,
    codes.map((column) => column.subarray(0, count)),
  );
  return {
    count,
    labels,
    numbers: numbers.map((column) => column.subarray(0, count)),
    rowOffsets,
    lineCount: scanner.lineCount,
  };
}
