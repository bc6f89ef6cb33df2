import type { InputFile } from '../data';
import { FormatError } from '../errors';
import type { TableOptions } from '../options';
import { byteChunks, readHead, readWhole, storedForm } from './bytes';
import type { DecimalMark } from './cells';
import { jsonAsCsv, workbookAsCsv } from './converted';
import { type Delimiter, findStart, guessDelimiter, type Row, splitRows } from './layout';
import { limits, refuseAbove } from './limits';
import { decodeText, encodingOf } from './text';

/** A table of which the first rows have been read. */
export interface Table {
  file: InputFile;
  /** "column 1" and so on, where the file names none. */
  header: string[];
  hasHeader: boolean;
  /** The first rows below the header, each as wide as it. */
  rows: string[][];
  rowNumbers: number[];
  /** Whether `rows` holds every row. */
  isComplete: boolean;
  /** The number of the first row below the header. */
  firstRow: number;
  delimiter: Delimiter;
  decimalMark?: DecimalMark;
  storedBytes: number;
  /** Whether `chunks` are the file's own bytes, so that it can be read from the middle. */
  isStoredAsIs: boolean;
  /** Set once `firstPart` has left some of the table unread. */
  isCut?: boolean;
  warnings: string[];
  /** Every byte of the table, in an encoding that extends ASCII. */
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

interface Source extends Pick<Table, 'isComplete' | 'isStoredAsIs' | 'chunks' | 'warnings'> {
  text: string;
  delimiter?: Delimiter;
}

const headBytes = 2 ** 16;
const firstPartBytes = 2 ** 21;

async function* asUtf8(file: InputFile, encoding: string): AsyncGenerator<Uint8Array> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of byteChunks(file)) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

function csvSource(csv: string, warnings: string[] = []): Source {
  return {
    text: csv,
    isStoredAsIs: false,
    isComplete: true,
    delimiter: ',',
    warnings,
    chunks: () => [Buffer.from(csv)],
  };
}

/** Enough of the file to show a few rows, however long they are. */
async function firstLines(file: InputFile): Promise<{ bytes: Buffer; isComplete: boolean }> {
  for (let length = headBytes; ; length *= 4) {
    const bytes = await readHead(file, length);
    if (bytes.length < length) return { bytes, isComplete: true };
    const lineCount = bytes.toString('latin1').split(/[\r\n]+/, 12).length;
    if (lineCount === 12 || length > limits.rowBytes || bytes.includes('\0\0')) {
      const end = Math.max(bytes.lastIndexOf('\n'), bytes.lastIndexOf('\r')) + 1;
      return {
        bytes: end > 0 ? bytes.subarray(0, end + (bytes[end] === 0 ? 1 : 0)) : bytes,
        isComplete: false,
      };
    }
  }
}

async function openSource(file: InputFile, sheet: string | undefined, whole: boolean): Promise<Source> {
  const start = (await readHead(file, 256)).toString('latin1');
  if (start.startsWith('PK\x03\x04')) {
    const { csv, warnings } = await workbookAsCsv(file, sheet);
    return csvSource(csv, warnings);
  }
  if (/^(ï»¿)?\s*(\[[\s[]*[{\]]|\{\s*")/.test(start)) return csvSource(await jsonAsCsv(file));
  const { bytes, isComplete } = whole
    ? { bytes: await readWhole(file), isComplete: true }
    : await firstLines(file);
  const [encoding, text] = [await encodingOf(bytes), await decodeText(bytes)];
  if (text.includes('\0'))
    throw new FormatError(
      { file: file.name },
      'it is not a table of text',
      'Save it as CSV (UTF-8) or as .xlsx.',
    );
  const isWide = /^utf-16/i.test(encoding);
  const chunks = (): AsyncIterable<Uint8Array> => (isWide ? asUtf8(file, encoding) : byteChunks(file));
  return {
    text,
    isComplete,
    isStoredAsIs: !isWide && !(await storedForm(file)).gzipped,
    warnings: [],
    chunks,
  };
}

export function rowShapeError(
  table: Pick<Table, 'file' | 'header'>,
  row: number,
  cells?: number,
): FormatError {
  const place = { file: table.file.name, row };
  if (cells === undefined)
    return new FormatError(
      place,
      'a quotation mark is not closed',
      'Close it, or double it if it is part of the text.',
    );
  const remedy =
    cells < table.header.length
      ? 'Complete or remove the row; the file may be cut off.'
      : 'Put quotation marks around cells that hold the separator, such as numbers with decimal commas.';
  return new FormatError(
    place,
    `it has ${cells} ${cells === 1 ? 'cell' : 'cells'} where the table has ${table.header.length} columns`,
    remedy,
  );
}

/** Without the empty columns that spreadsheets leave at the right. */
function widthOf(rows: Row[], hasHeader: boolean): number {
  const filled = (hasHeader ? rows : rows.slice(0, 60)).reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    0,
  );
  return Math.min(rows[0].cells.length, filled);
}

async function open(
  file: InputFile,
  options: TableOptions,
  whole: boolean,
  hasHeader = false,
): Promise<Table> {
  const { text, delimiter: fixed, ...source } = await openSource(file, options.sheet, whole);
  const delimiter =
    fixed ?? options.delimiter ?? guessDelimiter(text.slice(0, Math.max(2 ** 14, 4 * text.indexOf('\n'))));
  const all = splitRows(text, delimiter).filter(({ number }) => number >= (options.headerRow ?? 0));
  if (all.length === 0)
    throw new FormatError({ file: file.name }, 'it is empty', 'Choose a file with a table in it.');
  const start =
    options.headerRow === undefined ? findStart(all) : { index: 0, isHeader: options.headerRow > 0 };
  start.isHeader ||= hasHeader && options.headerRow !== 0;
  const rows = all.slice(start.index, source.isComplete || all.length < 3 ? undefined : -1);
  const [first = all[0]] = rows;
  // R's write.table gives the column of row names no name.
  if (
    start.isHeader &&
    rows.length > 1 &&
    rows.slice(1).every(({ cells }) => cells.length === first.cells.length + 1 && cells.at(-1)) &&
    /^"/.test(text)
  )
    first.cells.unshift('');
  const width = widthOf([first, ...rows], start.isHeader);
  refuseAbove(file, width, limits.columns, 'columns');
  const header = Array.from(
    { length: width },
    (_, index) => (start.isHeader && first.cells[index]) || `column ${index + 1}`,
  );
  const body = start.isHeader ? rows.slice(1) : rows;
  for (const { number, cells, hasOpenQuote } of rows) {
    if (hasOpenQuote) throw rowShapeError({ file, header }, number);
    if (cells.length < width || cells.slice(width).some(Boolean))
      throw rowShapeError({ file, header }, number, cells.length);
  }
  return {
    ...source,
    file,
    header,
    hasHeader: start.isHeader,
    rows: body.map(({ cells }) => cells.slice(0, width)),
    rowNumbers: body.map(({ number }) => number),
    firstRow: first.number + (start.isHeader ? 1 : 0),
    delimiter,
    decimalMark: options.decimalMark,
    storedBytes: (await storedForm(file)).size,
  };
}

/** Reads only the first rows, so it is quick on a file of any size. */
export function openTable(file: InputFile, options: TableOptions = {}, known?: 'has-header'): Promise<Table> {
  return open(file, options, false, known === 'has-header');
}

/** The same table, ending after a few megabytes. */
export function firstPart(table: Table): Table {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    let [bytes, quotes] = [0, 0];
    for await (const chunk of table.chunks()) {
      for (let at = 0; at < chunk.length; at++) {
        if (chunk[at] === 34) quotes++;
        const endsRow =
          (chunk[at] === 10 || chunk[at] === 13) && (quotes % 2 === 0 || bytes > 2 * firstPartBytes);
        if (++bytes < firstPartBytes || !endsRow) continue;
        part.isCut = true;
        return yield chunk.subarray(0, at);
      }
      yield chunk;
    }
  }
  const part: Table = { ...table, chunks, storedBytes: Math.min(table.storedBytes, firstPartBytes) };
  return part;
}

/** Reads every cell of a small table as text. */
export function readTable(file: InputFile, options: TableOptions = {}): Promise<Table> {
  return open(file, options, true);
}
