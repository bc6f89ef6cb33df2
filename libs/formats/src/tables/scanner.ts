import { FormatError } from '../errors';
import { chunkBytes } from './bytes';
import { cleanCell } from './cells';
import { type Kernel, startKernel } from './kernel';
import { limits, refuseAbove, refuseManyNames } from './limits';
import { NumberReader } from './numbers';
import { rowShapeError, type Table } from './open-table';
import { decodeText } from './text';

type Counter =
  | 'powers'
  | 'lowestPower'
  | 'highestPower'
  | 'entries'
  | 'entryCount'
  | 'text'
  | 'textBytes'
  | 'rowsRead'
  | 'batchRows';

interface ColumnsKernel extends Kernel, Record<Counter, { value: number }> {
  configure(...settings: number[]): void;
  scan(at: number, end: number, numbers: number, codes: number, rowNumbers: number, most: number): number;
}

export interface ColumnRequest {
  labels: readonly number[];
  numbers: readonly number[];
  /** Those of `numbers` that hold any text, which reads as a 62-bit hash of it, or as NaN where it is empty. */
  fingerprints?: readonly number[];
  /** Text that reads as NaN in a column of numbers. */
  missingWords?: readonly string[];
}

/** Row by row, in the order of the request. Valid until the next batch. */
interface Batch {
  numbers: Float64Array;
  codes: Int32Array;
  rowNumbers: Int32Array;
  /** Of the text, so far. */
  bytesRead: number;
}

const [lineFeed, carriageReturn] = [10, 13];
const batchCells = 2 ** 16;

/** Feeds a table to the kernel. */
export class Scanner {
  private readonly kernel: ColumnsKernel;
  private readonly readers = new Map<number, NumberReader>();
  private readonly settings: number;
  private readonly inputBytes: number;

  constructor(
    private readonly table: Table,
    private readonly request: ColumnRequest,
  ) {
    const kernel = (this.kernel = startKernel<ColumnsKernel>('columns', {
      unusualNumber: this.unusualNumber.bind(this),
      wrongWidth: (cells: number, row: number) => {
        throw rowShapeError(table, row, cells || undefined);
      },
    }));
    const width = table.header.length;
    this.settings = kernel.allocate(width * 16);
    const settings = new Int32Array(kernel.memory.buffer, this.settings, width * 4);
    request.labels.forEach((column, index) => settings.set([1, 0, index * 4], column * 4));
    request.numbers.forEach((column, index) => {
      if (request.fingerprints?.includes(column)) return settings.set([3, 0, index * 8], column * 4);
      const reader = new NumberReader(table, column, request.missingWords);
      this.readers.set(column, reader);
      settings.set([2, this.markCode(reader), index * 8], column * 4);
    });
    this.fillPowersOfTen();
    const [numberBytes, codeBytes] = [request.numbers.length * 8, request.labels.length * 4];
    // Room that a small file cannot need would set off the garbage collector.
    this.inputBytes =
      Math.min(limits.rowBytes, table.isStoredAsIs ? table.storedBytes : Infinity) + chunkBytes;
    const spare = kernel.allocate(this.inputBytes + 64);
    kernel.configure(
      this.settings,
      width,
      table.delimiter.charCodeAt(0),
      table.firstRow,
      numberBytes,
      codeBytes,
      spare,
    );
  }

  /** A decimal comma that is also the separator stands in quotation marks, and is left to the host. */
  private markCode({ mark }: NumberReader): number {
    return mark && mark !== this.table.delimiter ? mark.charCodeAt(0) : -1;
  }

  private fillPowersOfTen(): void {
    const { memory, powers, lowestPower, highestPower } = this.kernel;
    const leadingBits = new BigUint64Array(
      memory.buffer,
      powers.value,
      highestPower.value - lowestPower.value + 1,
    );
    for (let index = 0; index < leadingBits.length; index++) {
      const power = index + lowestPower.value;
      const shift = BigInt(63 - Math.floor(power * Math.log2(10)));
      leadingBits[index] =
        power < 0 ? (1n << shift) / 10n ** BigInt(-power) : (10n ** BigInt(power)) << shift;
    }
  }

  private unusualNumber(start: number, end: number, column: number, row: number): number {
    const { buffer } = this.kernel.memory;
    const reader = this.readers.get(column) as NumberReader;
    const value = reader.read(Buffer.from(buffer, start, end - start).toString(), () => row);
    new DataView(buffer).setInt32(this.settings + column * 16 + 4, this.markCode(reader), true);
    return value;
  }

  get lineCount(): number {
    return this.kernel.rowsRead.value;
  }

  async *batches(): AsyncGenerator<Batch> {
    const { kernel, table } = this;
    const [numberCount, labelCount] = [this.request.numbers.length, this.request.labels.length];
    const most = Math.ceil(batchCells / (numberCount + labelCount + 1));
    const [input, numbers, codes, rowNumbers] = [
      this.inputBytes + 64,
      most * numberCount * 8,
      most * labelCount * 4,
      most * 4,
    ].map(kernel.allocate);
    let held = 0;
    let bytesRead = 0;
    for await (const chunk of this.pieces()) {
      const text = Buffer.from(kernel.memory.buffer, input, held + chunk.length);
      text.set(chunk, held);
      // A carriage return at the very end may be the first half of a line end.
      const lastLine = text.lastIndexOf(lineFeed);
      const end =
        input +
        1 +
        (lastLine >= held ? lastLine : Math.max(lastLine, text.subarray(0, -1).lastIndexOf(carriageReturn)));
      held += chunk.length;
      let at = input;
      for (let rows = most; rows === most;) {
        at = kernel.scan(at, end, numbers, codes, rowNumbers, most);
        rows = kernel.batchRows.value;
        refuseAbove(table.file, kernel.rowsRead.value, limits.rows, 'rows');
        refuseManyNames(table.file, kernel.entryCount.value);
        refuseAbove(table.file, kernel.textBytes.value, limits.labelBytes, 'bytes of distinct names');
        const { buffer } = kernel.memory;
        if (rows > 0)
          yield {
            numbers: new Float64Array(buffer, numbers, rows * numberCount),
            codes: new Int32Array(buffer, codes, rows * labelCount),
            rowNumbers: new Int32Array(buffer, rowNumbers, rows),
            bytesRead: bytesRead + at - input,
          };
      }
      new Uint8Array(kernel.memory.buffer).copyWithin(input, at, input + held);
      held -= at - input;
      bytesRead += at - input;
      if (held > limits.rowBytes) {
        const place = { file: table.file.name, row: kernel.rowsRead.value + 1 };
        throw new FormatError(
          place,
          `it is longer than the limit of ${limits.rowBytes / 2 ** 20} MB`,
          'Look for a quotation mark that is not closed.',
        );
      }
    }
    if (held > 0) throw rowShapeError(table, kernel.rowsRead.value + 1);
  }

  /** The text without its byte-order mark, in pieces that fit the kernel, and a last line end. */
  private async *pieces(): AsyncGenerator<Uint8Array> {
    let isFirst = true;
    for await (const chunk of this.table.chunks()) {
      const start = isFirst && chunk[0] === 0xef && chunk[1] === 0xbb && chunk[2] === 0xbf ? 3 : 0;
      isFirst = false;
      for (let at = start; at < chunk.length; at += chunkBytes) yield chunk.subarray(at, at + chunkBytes);
    }
    yield Uint8Array.of(lineFeed);
  }

  /** After the last batch: for each column of labels, the text of each code. */
  async names(): Promise<{ names: string[]; isCleaned: boolean }[]> {
    const { memory, text, textBytes, entries, entryCount } = this.kernel;
    const texts = (await decodeText(new Uint8Array(memory.buffer, text.value, textBytes.value))).split('\0');
    if (texts.length !== entryCount.value + 1)
      throw new FormatError(
        { file: this.table.file.name },
        'it has bytes that are not text',
        'Copy or export it again.',
      );
    const columnOf = new Int32Array(memory.buffer, entries.value, entryCount.value * 4);
    const columns = this.table.header.map(() => ({ names: [] as string[], isCleaned: false }));
    for (let index = 0; index < texts.length - 1; index++) {
      const column = columns[columnOf[index * 4]];
      const name = cleanCell(texts[index]);
      column.isCleaned ||= name !== texts[index];
      column.names.push(name);
    }
    return this.request.labels.map((column) => columns[column]);
  }
}
