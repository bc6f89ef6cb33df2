import { BlockSums, type Group, type Weighted } from './block-sums';
import { emptyTable, fillTable, PARTS } from './covariance-table';
import { roundUp } from './kernel';
import { dot, dotProducts, meanRow } from './products';

/** Up to this many rows, a table of every pair's covariance (450 MB) stands in for the rows. */
const MOST_TABULATED = 15_000;

function meanOf(row: Int16Array): number {
  let sum = 0;
  for (let i = 0; i < row.length; i++) sum += row[i];
  return sum / row.length;
}

/**
 * Compares the means of groups of rows. Their covariance is the mean of their rows' covariances, so
 * thousands of comparisons read the rows only once.
 */
export class Covariances {
  private readonly means: Float64Array;
  private readonly rows: Int16Array[] = [];
  private readonly table?: BlockSums;

  /** `fillRow` writes whole numbers within ±2047. */
  constructor(
    count: number,
    length: number,
    fillRow: (index: number, row: Int16Array) => void,
    mostTabulated = MOST_TABULATED,
  ) {
    const stride = roundUp(length, 8);
    const values = new Int16Array(new SharedArrayBuffer(2 * count * stride));
    const means = (this.means = new Float64Array(new SharedArrayBuffer(8 * count)));
    const table = count <= mostTabulated && emptyTable({ values, stride, length, means });
    for (let i = 0; i < count; i++) {
      const row = values.subarray(i * stride, i * stride + length);
      fillRow(i, row);
      means[i] = meanOf(row);
      if (!table) this.rows.push(row);
    }
    if (!table) return;
    fillTable(table);
    this.table = new BlockSums(table.cells);
  }

  /** Of each of `a` with each of `b`, and 0 for a flat mean. Passing the same array twice halves the work. */
  correlations(a: readonly Group[], b: readonly Group[]): Float64Array[] {
    const { table } = this;
    if (!table) {
      const units = a.map((group) => this.unitRow(group));
      return dotProducts(units, a === b ? units : b.map((group) => this.unitRow(group)));
    }
    const standardised = (groups: readonly Group[]): Weighted => ({
      groups,
      weights: table
        .within({ groups, weights: groups.map(() => 1) })
        .map((sum) => (sum > 0 ? 1 / Math.sqrt(sum) : 0)),
    });
    const first = standardised(a);
    return table.between(first, a === b ? first : standardised(b));
  }

  /** The root mean square difference between two groups' means. */
  difference(a: Group, b: Group): number {
    if (!this.table) {
      const [first, second] = [this.meanRowOf(a), this.meanRowOf(b)];
      const gaps = first.map((value, i) => value - second[i]);
      return Math.sqrt(dot(gaps, gaps) / gaps.length);
    }
    const both = { groups: [a, b], weights: [1 / a.length, 1 / b.length] };
    const [first, second] = this.table.between(both, both);
    const variance = (first[0] + second[1] - 2 * first[1]) / PARTS;
    return Math.sqrt(Math.max(0, variance) + (this.levelOf(a) - this.levelOf(b)) ** 2);
  }

  private levelOf(group: Group): number {
    return group.reduce((sum, index) => sum + this.means[index], 0) / group.length;
  }

  private meanRowOf(group: Group): Float64Array {
    return meanRow(group.map((index) => this.rows[index]));
  }

  private unitRow(group: Group): Float64Array {
    const [row, level] = [this.meanRowOf(group), this.levelOf(group)];
    for (let i = 0; i < row.length; i++) row[i] -= level;
    const length = Math.sqrt(dot(row, row)) || Infinity;
    for (let i = 0; i < row.length; i++) row[i] /= length;
    return row;
  }
}
