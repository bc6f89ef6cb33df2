import { seededRandom } from '../random';
import { kernelWith, roundUp } from './kernel';
import { dot, type Rows } from './products';

interface Eigenpair {
  value: number;
  /** Of unit length. */
  vector: Float64Array;
}

/** Residuals under this share of the largest eigenvalue are as small as single-precision inputs allow. */
const tolerance = 1e-8;
const stepsBetweenChecks = 10;

/**
 * The `count` largest eigenpairs of a symmetric matrix, largest first, by Lanczos's method with full
 * reorthogonalisation. A study needs the first few of hundreds of matrices, and a full decomposition of
 * one of 1000² takes seconds.
 */
export function largestEigenpairs(matrix: Rows, count: number): Eigenpair[] {
  const size = matrix.length;
  const width = roundUp(size, 8);
  const stride = 8 * width;
  // Memory holds these one after another, in rows of `stride` bytes.
  const [basis, rotations] = [width, 2 * width + 4];
  const [weights, diagonal, beside] = [0, 1, 2].map((i) => rotations + width + i);
  const kernel = kernelWith(stride * (beside + 1));
  const { buffer } = kernel.memory;
  const row = (index: number): Float64Array => new Float64Array(buffer, index * stride, size);
  matrix.forEach((values, i) => row(i).set(values));

  /** Makes basis vector `step` orthogonal to the earlier ones and of unit length, and returns the length it had. */
  function orthonormalise(step: number, recent = step): number {
    const vector = row(basis + step);
    // The first pass takes out the `recent` vectors, along which it has large parts. The second removes what rounding left.
    for (const rows of [Math.min(recent, step), step]) {
      const first = (basis + step - rows) * stride;
      kernel.dotRows(first, rows, stride, vector.byteOffset, weights * stride);
      kernel.subtractRows(first, rows, stride, weights * stride, vector.byteOffset);
    }
    const length = Math.sqrt(dot(vector, vector));
    for (let i = 0, factor = 1 / (length || 1); i < size; i++) vector[i] *= factor;
    return length;
  }

  const alphas: number[] = [];
  const betas: number[] = [];

  /** Eigenpairs of the tridiagonal matrix so far, with only the last `entries` of each vector. */
  function ritzPairs(entries: number): Eigenpair[] {
    const steps = alphas.length;
    const padded = roundUp(entries, 2);
    const vectors = new Float64Array(buffer, rotations * stride, steps * padded).fill(0);
    for (let i = 0; i < entries; i++) vectors[(steps - entries + i) * padded + i] = 1;
    row(diagonal).set(alphas);
    row(beside).set(betas);
    kernel.diagonalise(diagonal * stride, beside * stride, steps, vectors.byteOffset, 8 * padded);
    return Array.from(row(diagonal).subarray(0, steps), (value, i) => ({
      value,
      vector: vectors.subarray(i * padded, i * padded + entries),
    }))
      .sort((a, b) => b.value - a.value)
      .slice(0, count);
  }

  const random = seededRandom(0, 'lanczos');
  let scale = 0;
  for (let step = 0; step < size; step++) {
    if (!betas[step - 1]) {
      row(basis + step).set(Array.from({ length: size }, () => random() - 0.5));
      orthonormalise(step);
    }
    kernel.dotRows(0, size, stride, (basis + step) * stride, (basis + step + 1) * stride);
    alphas.push(dot(row(basis + step), row(basis + step + 1)));
    const beta = orthonormalise(step + 1, 2);
    scale = Math.max(scale, Math.abs(alphas[step]), beta);
    // An exhausted subspace is left for a fresh direction, which finds repeated eigenvalues.
    betas.push(beta > 1e-12 * scale ? beta : 0);
    if (betas[step] === 0) new Float64Array(buffer, (basis + step + 1) * stride, width).fill(0);
    if (step < 2 * count + stepsBetweenChecks || step % stepsBetweenChecks !== 0) continue;
    if (ritzPairs(1).every(({ vector }) => Math.abs(vector[0] * beta) <= tolerance * scale)) break;
  }

  return ritzPairs(alphas.length).map(({ value, vector }) => {
    const combined = row(weights).fill(0);
    kernel.subtractRows(basis * stride, alphas.length, stride, vector.byteOffset, combined.byteOffset);
    return { value, vector: combined.slice() };
  });
}
