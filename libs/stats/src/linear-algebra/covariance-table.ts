import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { kernelWith, roundUp } from './kernel';

interface TableInput {
  /** Rows of `stride` entries: `length` values, then zeros. */
  values: Int16Array;
  stride: number;
  length: number;
  means: Float64Array;
}

/** All its arrays are shared between threads. */
interface Table extends TableInput {
  /** The lower triangle, row by row. */
  cells: Int32Array;
  /** For each tile, 0, `TAKEN` or `FILLED`. */
  states: Int32Array;
  /** Its one entry leaves 0 once the input is written. */
  started: Int32Array;
}

/** Covariances are kept as whole numbers of these parts, so that sums of them are the same in any order. */
export const PARTS = 256;
const TILE_ROWS = 144;
const [TAKEN, FILLED] = [1, 2];
/** A thread takes about as long to start as this many products take. */
const PRODUCTS_PER_THREAD = 1.5e9;
const LONGEST_WAIT_MS = 60_000;

export function triangleSize(rows: number): number {
  return Math.imul(rows, rows + 1) >> 1;
}

function fillTile({ values, stride, length, means, cells }: Table, top: number, left: number): void {
  const [rows, columns] = [top, left].map((first) => Math.min(TILE_ROWS, means.length - first));
  const second = top === left ? 0 : 2 * TILE_ROWS * stride;
  // The products come first, since only they must start from zero.
  const start = 8 * TILE_ROWS ** 2;
  const { memory, multiplyWhole } = kernelWith(start + second + 2 * TILE_ROWS * stride, start);
  new Int16Array(memory.buffer, start).set(values.subarray(top * stride, (top + rows) * stride));
  new Int16Array(memory.buffer, start + second).set(
    values.subarray(left * stride, (left + columns) * stride),
  );
  const width = roundUp(columns, 4);
  multiplyWhole(start, roundUp(rows, 4), start + second, width, 2 * stride, 0);
  const products = new Float64Array(memory.buffer, 0, TILE_ROWS ** 2);
  for (let i = 0; i < rows; i++) {
    const first = triangleSize(top + i) + left;
    for (let j = 0, end = top === left ? i + 1 : columns; j < end; j++) {
      const covariance = products[i * width + j] / length - means[top + i] * means[left + j];
      cells[first + j] = Math.floor(PARTS * covariance + 0.5);
    }
  }
}

function forEachTile(table: Table, isWanted: (tile: number) => boolean): void {
  for (let top = 0, tile = 0; top < table.means.length; top += TILE_ROWS) {
    for (let left = 0; left <= top; left += TILE_ROWS, tile++) {
      if (!isWanted(tile)) continue;
      fillTile(table, top, left);
      Atomics.store(table.states, tile, FILLED);
    }
  }
}

function fillUntakenTiles(table: Table): void {
  forEachTile(table, (tile) => Atomics.compareExchange(table.states, tile, 0, TAKEN) === 0);
}

/** Threads that will help to fill it start up while the input is written. */
export function emptyTable(input: TableInput): Table {
  const rows = input.means.length;
  const [cells, states, started] = [triangleSize(rows), triangleSize(Math.ceil(rows / TILE_ROWS)), 1].map(
    (length) => new Int32Array(new SharedArrayBuffer(4 * length)),
  );
  const table = { ...input, cells, states, started };
  const useful = Math.floor((cells.length * input.length) / PRODUCTS_PER_THREAD);
  for (let helper = 1; helper < Math.min(useful, availableParallelism()); helper++) {
    const script = new URL(import.meta.resolve('#dist/threads/covariance-table.js'));
    // What a helper fails to do, `fillTable` does.
    new Worker(script, { workerData: table, execArgv: [] }).on('error', () => {}).unref();
  }
  return table;
}

export function helpToFill(table: Table): void {
  if (Atomics.wait(table.started, 0, 0, LONGEST_WAIT_MS) !== 'timed-out') fillUntakenTiles(table);
}

export function fillTable(table: Table): void {
  Atomics.store(table.started, 0, 1);
  Atomics.notify(table.started, 0);
  fillUntakenTiles(table);
  // Doing a helper's last tile again takes little longer than waiting for it, and cannot hang.
  forEachTile(table, (tile) => Atomics.load(table.states, tile) !== FILLED);
}
