// Turns delimited text into numbers and label codes, with no string or object per cell.
import { readDecimal } from './decimal';
import { codeOf } from './dictionary';
import { fingerprintOf } from './hash';

export { highestPower, lowestPower, powers } from './decimal';
export { entries, entryCount, text, textBytes } from './dictionary';

// The host reads any number that is not a plain decimal, and both of these may throw.
declare function unusualNumber(start: usize, end: usize, column: u32, row: i32): f64;
declare function wrongWidth(cells: u32, row: i32): void;

const quote: u32 = 34;
const space: u32 = 32;
const labelColumn: u32 = 1;
const numberColumn: u32 = 2;
const fingerprintColumn: u32 = 3;

/** 16 bytes a column: its kind, its decimal mark, the offset of its output, and its count of labels. */
let columns: usize;
let width: u32;
let delimiter: u32;
let firstRow: i32;
let numberStride: usize;
let codeStride: usize;
let unquoted: usize;

export let rowsRead: i32 = 0;
export let batchRows: i32 = 0;

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function configure(
  columnsAt: usize,
  columnCount: u32,
  separator: u32,
  firstDataRow: i32,
  numberBytes: usize,
  codeBytes: usize,
  spare: usize,
): void {
  columns = columnsAt;
  width = columnCount;
  delimiter = separator;
  firstRow = firstDataRow;
  numberStride = numberBytes;
  codeStride = codeBytes;
  unquoted = spare;
}

function isPadding(byte: u32): bool {
  return byte === space || (byte === 9 && delimiter !== 9);
}

function cellEnd(at: usize): usize {
  const separator = i8x16.splat(<i8>delimiter);
  const other = i8x16.splat(<i8>(delimiter === space ? 9 : delimiter));
  while (true) {
    const bytes = v128.load(at);
    const separators = v128.or(i8x16.eq(bytes, separator), i8x16.eq(bytes, other));
    const lineEnds = v128.or(i8x16.eq(bytes, i8x16.splat(10)), i8x16.eq(bytes, i8x16.splat(13)));
    const found = i8x16.bitmask(v128.or(separators, lineEnds));
    if (found) return at + ctz(found);
    at += 16;
  }
}

/** Reads at most `most` rows of text that ends with a line, and returns where it stopped. */
export function scan(
  at: usize,
  end: usize,
  numbers: usize,
  codes: usize,
  rowNumbers: usize,
  most: i32,
): usize {
  const separator = delimiter;
  const columnCount = width;
  let rows = 0;
  let row = rowsRead;
  while (at < end && rows < most) {
    const rowStart = at;
    const wanted = ++row >= firstRow;
    let filled = false;
    let overflows = false;
    let column: u32 = 0;
    let next: u32;
    do {
      const settings = columns + (column << 4);
      const kind = wanted && column < columnCount ? load<u32>(settings) : 0;
      const output = kind ? (kind === labelColumn ? codes : numbers) + load<usize>(settings, 8) : 0;
      while (inline.always(isPadding(load<u8>(at)))) at++;
      if (kind === numberColumn) {
        const after = inline.always(readDecimal(at, load<u32>(settings, 4), output));
        next = load<u8>(after);
        if (after && (next === separator || next === 10 || next === 13)) {
          at = after + 1;
          filled = true;
          column++;
          continue;
        }
      }
      let start = at;
      let stop: usize;
      if (<u32>load<u8>(at) === quote) {
        start = stop = unquoted;
        for (at++; ; at++) {
          if (at >= end) {
            rowsRead = row - 1;
            batchRows = rows;
            return rowStart;
          }
          if (<u32>load<u8>(at) === quote && <u32>load<u8>(++at) !== quote) break;
          store<u8>(stop++, load<u8>(at));
        }
        const closed = at;
        at = cellEnd(at);
        for (let rest = closed; rest < at; rest++)
          if (wanted && !isPadding(load<u8>(rest))) wrongWidth(0, row);
        store<u8>(stop, 10);
        // In a single column, "" is how a missing value is told from a blank row.
        if (columnCount === 1) filled = true;
      } else stop = at = inline.always(cellEnd(at));
      while (stop > start && <u32>load<u8>(stop - 1) <= space && load<u8>(stop - 1) !== 0) stop--;
      next = load<u8>(at++);
      if (separator === space && next === 9) next = space;
      if (stop > start) {
        filled = true;
        if (column >= columnCount) overflows = true;
      } else if (separator === space && start !== unquoted) break;
      if (kind === labelColumn)
        store<i32>(
          output,
          stop > start ? inline.always(codeOf(column, settings + 12, start, stop - start)) : -1,
        );
      else if (kind) {
        if (stop === start) store<f64>(output, NaN);
        else if (kind === fingerprintColumn) store<u64>(output, fingerprintOf(start, stop));
        else if (readDecimal(start, load<u32>(settings, 4), output) !== stop)
          store<f64>(output, unusualNumber(start, stop, column, row));
      }
      column++;
    } while (next !== 10 && next !== 13);
    if (next === 13 && load<u8>(at) === 10) at++;
    if (!wanted || !filled) continue;
    if (overflows || column < columnCount) wrongWidth(column, row);
    store<i32>(rowNumbers + (rows++ << 2), row);
    numbers += numberStride;
    codes += codeStride;
  }
  rowsRead = row;
  batchRows = rows;
  return at;
}
