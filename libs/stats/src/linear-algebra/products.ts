import { kernelWith, roundUp } from './kernel';

/** A matrix as its rows, all of one length. */
export type Rows = readonly ArrayLike<number>[];

/**
 * The dot product of each row of `a` with each row of `b`, which is a × bᵀ. Products are in single precision.
 * Passing the same array twice halves the work.
 */
export function dotProducts(a: Rows, b: Rows): Float64Array[] {
  const width = roundUp(a[0]?.length ?? 0, 4);
  const [aRows, bRows] = [roundUp(a.length, 4), roundUp(b.length, 4)];
  const bStart = a === b ? 0 : aRows * width;
  const outByte = 4 * (bStart + bRows * width);
  const kernel = kernelWith(outByte + 8 * aRows * bRows);

  const inputs = new Float32Array(kernel.memory.buffer);
  a.forEach((row, i) => inputs.set(row, i * width));
  if (a !== b) b.forEach((row, i) => inputs.set(row, bStart + i * width));
  kernel.multiply(0, aRows, 4 * bStart, bRows, 4 * width, outByte);

  const out = new Float64Array(kernel.memory.buffer, outByte, aRows * bRows).slice();
  if (a === b) {
    for (let i = 0; i < aRows; i++) for (let j = 0; j < i; j++) out[j * bRows + i] = out[i * bRows + j];
  }
  return rowsOf(out, a.length, b.length, bRows);
}

/** A matrix of zeros whose rows share one allocation. */
export function zeroRows(rows: number, columns: number): Float64Array[] {
  return rowsOf(new Float64Array(rows * columns), rows, columns);
}

/** Views of a matrix whose rows start `stride` values apart. */
export function rowsOf(
  { buffer }: Float64Array,
  rows: number,
  columns: number,
  stride = columns,
): Float64Array[] {
  const views: Float64Array[] = [];
  for (let i = 0; i < rows; i++) views.push(new Float64Array(buffer, 8 * i * stride, columns));
  return views;
}

function addRow(row: ArrayLike<number>, sums: Float64Array): void {
  for (let i = 0; i < sums.length; i++) sums[i] += row[i];
}

export function meanRow(rows: Rows): Float64Array {
  const mean = new Float64Array(rows[0].length);
  for (const row of rows) addRow(row, mean);
  for (let i = 0; i < mean.length; i++) mean[i] /= rows.length;
  return mean;
}

export function scaled(vector: Float64Array, factor: number): Float64Array {
  const out = new Float64Array(vector.length);
  for (let i = 0; i < out.length; i++) out[i] = vector[i] * factor;
  return out;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** The Euclidean distance of each row of `a` from each row of `b`. */
export function euclideanDistances(a: Rows, b: Rows): Float64Array[] {
  const squares = b.map((row) => dot(row, row));
  return dotProducts(a, b).map((products, i) => {
    const square = dot(a[i], a[i]);
    for (let j = 0; j < products.length; j++) {
      products[j] = Math.sqrt(Math.max(0, square + squares[j] - 2 * products[j]));
    }
    return products;
  });
}
