import { emptyTable, fillTable, PARTS, type Table, triangleSize } from './covariance-table';
import { roundUp } from './kernel';
import { dot, dotProducts, meanRow, zeroRows } from './products';

/** Up to this many rows, a table of every pair's covariance (512 MB) stands in for the rows. */
const MOST_TABULATED = 16_000;

/** The numbers of some rows, which stand for their mean. */
export type Group = readonly number[];

/**
 * Covariances between means of rows. Such a covariance is the mean of those of the rows, so
 * thousands of them read the rows only once.
 */
export class Covariances {
  /** Of each row's entries. */
  readonly means: Float64Array;
  private readonly rows: Int16Array[];
  private readonly table?: Table;

  /** `fillRow` writes whole numbers within ±2047. */
  constructor(count: number, length: number, fillRow: (index: number, row: Int16Array) => void, mostTabulated = MOST_TABULATED) {
    const stride = roundUp(length, 8);
    const values = new Int16Array(new SharedArrayBuffer(2 * count * stride));
    this.rows = Array.from({ length: count }, (_, i) => values.subarray(i * stride, i * stride + length));
    this.means = new Float64Array(new SharedArrayBuffer(8 * count));
    const input = { values, stride, length, means: this.means };
    this.table = count <= mostTabulated ? emptyTable(input) : undefined;
    this.rows.forEach((row, i) => {
      fillRow(i, row);
      this.means[i] = sumOf(row) / length;
    });
    if (this.table) fillTable(this.table);
  }

  of(a: Group, b: Group): number {
    if (!this.table) return dot(this.centred(a), this.centred(b));
    return blockSum(this.table.cells, a, b) / (PARTS * a.length * b.length);
  }

  /** Of each of `a` with each of `b`. Passing the same array twice halves the work. */
  between(a: readonly Group[], b: readonly Group[]): Float64Array[] {
    if (!this.table) {
      const centred = a.map((group) => this.centred(group));
      return dotProducts(centred, a === b ? centred : b.map((group) => this.centred(group)));
    }
    const out = zeroRows(a.length, b.length);
    const columns = Int32Array.from(b.flat());
    const sizes = Int32Array.from(b, (group) => group.length);
    const sums = new Float64Array(columns.length);
    for (let i = 0, reach = 0; i < a.length; i++) {
      reach = a === b ? reach + sizes[i] : columns.length;
      sums.fill(0, 0, reach);
      for (const row of a[i]) addCells(this.table.cells, row, columns, reach, sums);
      sumRuns(sums, sizes, a === b ? i + 1 : b.length, PARTS * a[i].length, out[i]);
      if (a === b) for (let j = 0; j < i; j++) out[j][i] = out[i][j];
    }
    return out;
  }

  /** Scaled so that dot products are covariances. */
  private centred(group: Group): Float64Array {
    const row = meanRow(group.map((index) => this.rows[index]));
    const mean = group.reduce((sum, index) => sum + this.means[index], 0) / group.length;
    for (let i = 0, scale = 1 / Math.sqrt(row.length); i < row.length; i++) row[i] = (row[i] - mean) * scale;
    return row;
  }
}

function sumOf(row: Int16Array): number {
  let sum = 0;
  for (let i = 0; i < row.length; i++) sum += row[i];
  return sum;
}

function cellAt(cells: Int32Array, i: number, j: number): number {
  return cells[i > j ? triangleSize(i) + j : triangleSize(j) + i];
}

function blockSum(cells: Int32Array, a: Group, b: Group): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) for (let j = 0; j < b.length; j++) sum += cellAt(cells, a[i], b[j]);
  return sum;
}

function addCells(cells: Int32Array, row: number, columns: Int32Array, count: number, sums: Float64Array): void {
  for (let k = 0; k < count; k++) sums[k] += cellAt(cells, row, columns[k]);
}

/** The mean of each of the first `count` runs of `sums`, over `divisor`. */
function sumRuns(sums: Float64Array, sizes: Int32Array, count: number, divisor: number, out: Float64Array): void {
  for (let j = 0, k = 0; j < count; j++) {
    let sum = 0;
    for (const end = k + sizes[j]; k < end; k++) sum += sums[k];
    out[j] = sum / (divisor * sizes[j]);
  }
}
