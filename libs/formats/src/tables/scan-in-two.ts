import { Worker } from 'node:worker_threads';
import { FormatError } from '../errors';
import { storedChunks } from './bytes';
import { Dictionary, recoded } from './labels';
import { refuseManyNames } from './limits';
import type { Table } from './open-table';
import { lengthened, scanColumns, type Scanned } from './scan-columns';
import type { ColumnRequest } from './scanner';

export interface SecondPart {
  table: Omit<Table, 'chunks'>;
  request: ColumnRequest;
  start: number;
}

/** What this thread reads while the other is starting. */
const headStartBytes = 16 * 2 ** 20;

async function nextLineStart({ file }: Table, from: number): Promise<number | undefined> {
  for await (const chunk of storedChunks(file, from))
    return chunk.includes('\n') ? from + chunk.indexOf('\n') + 1 : undefined;
  return undefined;
}

function joined(table: Table, first: Scanned, second: Scanned, linesBefore: number): Scanned {
  const count = first.count + second.count;
  const join = <T extends Int32Array | Float64Array>(start: T, rest: T): T => {
    const whole = lengthened(start, count);
    whole.set(rest, first.count);
    return whole;
  };
  const labels = first.labels.map((own, index) => {
    const dictionary = new Dictionary();
    const codeOf = dictionary.codeOf.bind(dictionary);
    own.names.forEach(codeOf);
    for (const name of second.labels[index].names) refuseManyNames(table.file, codeOf(name) + 1);
    return {
      names: dictionary.names,
      codes: join(own.codes, recoded(second.labels[index], dictionary).codes),
    };
  });
  const later = second.rowOffsets.map(({ row, offset }) => ({
    row: row + first.count,
    offset: offset + linesBefore - first.count,
  }));
  const numbers = first.numbers.map((own, index) => join(own, second.numbers[index]));
  return { count, labels, numbers, rowOffsets: first.rowOffsets.concat(later) };
}

/**
 * Reads a large table on two cores. Undefined if either part fails, as when the cut falls inside
 * quotation marks: a reading from the start then succeeds, or finds the right row for its message.
 */
export async function scanInTwo(table: Table, request: ColumnRequest): Promise<Scanned | undefined> {
  const start = await nextLineStart(table, Math.floor((table.storedBytes + headStartBytes) / 2));
  if (start === undefined) return undefined;
  const { chunks: _chunks, ...plain } = table;
  const workerData: SecondPart = {
    table: { ...plain, firstRow: 1, storedBytes: table.storedBytes - start },
    request,
    start,
  };
  const worker = new Worker(new URL(import.meta.resolve('#dist/threads/second-part.js')), {
    workerData,
    execArgv: [],
  });
  const other = new Promise<Scanned | undefined>((resolve) => {
    const giveUp = (): void => resolve(undefined);
    worker.on('message', resolve).on('error', giveUp).on('exit', giveUp);
  });
  try {
    // The scanner ends the last line itself.
    const first = await scanColumns(
      { ...table, chunks: () => storedChunks(table.file, 0, start - 1) },
      request,
    );
    const second = await other;
    return second && joined(table, first, second, first.lineCount);
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  } finally {
    void worker.terminate();
  }
}
