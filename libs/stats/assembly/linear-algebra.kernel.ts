// The caller lays out memory. Rows are padded with zeros to whole vectors.
export { sumBlocks, sumOwnBlocks } from './block-sums';

const DEPTH_BYTES: usize = 4096;
const PANEL_ROWS: usize = 48;

/** Adds the products of four f32 or eight i16 to four running sums. */
function withProducts<T>(sums: v128, a: v128, b: v128): v128 {
  return isFloat<T>() ? f32x4.add(sums, f32x4.mul(a, b)) : i32x4.add(sums, i32x4.dot_i16x8_s(a, b));
}

function addLanes<T>(at: usize, lanes: v128): void {
  const swapped = i64x2.shuffle(lanes, lanes, 1, 0);
  const sums = isFloat<T>()
    ? f64x2.add(f64x2.promote_low_f32x4(lanes), f64x2.promote_low_f32x4(swapped))
    : f64x2.add(f64x2.convert_low_i32x4_s(lanes), f64x2.convert_low_i32x4_s(swapped));
  store<f64>(at, load<f64>(at) + f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1));
}

/** Two rows of a by four of b. With a ninth sum, one would be kept in memory, which halves the speed. */
function addTile<T>(a: usize, b: usize, stride: usize, bytes: usize, out: usize, outStride: usize): void {
  let s00 = f32x4.splat(0);
  let s01 = s00;
  let s02 = s00;
  let s03 = s00;
  let s10 = s00;
  let s11 = s00;
  let s12 = s00;
  let s13 = s00;
  const twice = stride + stride;
  const thrice = twice + stride;
  for (const end = a + bytes; a < end; a += 16, b += 16) {
    const a0 = v128.load(a);
    const a1 = v128.load(a + stride);
    let row = v128.load(b);
    s00 = inline.always(withProducts<T>(s00, a0, row));
    s10 = inline.always(withProducts<T>(s10, a1, row));
    row = v128.load(b + stride);
    s01 = inline.always(withProducts<T>(s01, a0, row));
    s11 = inline.always(withProducts<T>(s11, a1, row));
    row = v128.load(b + twice);
    s02 = inline.always(withProducts<T>(s02, a0, row));
    s12 = inline.always(withProducts<T>(s12, a1, row));
    row = v128.load(b + thrice);
    s03 = inline.always(withProducts<T>(s03, a0, row));
    s13 = inline.always(withProducts<T>(s13, a1, row));
  }
  addLanes<T>(out, s00);
  addLanes<T>(out + 8, s01);
  addLanes<T>(out + 16, s02);
  addLanes<T>(out + 24, s03);
  addLanes<T>(out + outStride, s10);
  addLanes<T>(out + outStride + 8, s11);
  addLanes<T>(out + outStride + 16, s12);
  addLanes<T>(out + outStride + 24, s13);
}

/** out (f64) += a × bᵀ, with row counts in fours. Where a is b, only the lower triangle is filled. */
function multiplyRows<T>(a: usize, aRows: usize, b: usize, bRows: usize, stride: usize, out: usize): void {
  for (let depth: usize = 0; depth < stride; depth += DEPTH_BYTES) {
    const bytes = min(DEPTH_BYTES, stride - depth);
    for (let panel: usize = 0; panel < bRows; panel += PANEL_ROWS) {
      for (let i: usize = a === b ? panel : 0; i < aRows; i += 2) {
        const end = min(panel + PANEL_ROWS, a === b ? i + 2 : bRows);
        for (let j = panel; j < end; j += 4) {
          const cell = out + 8 * (i * bRows + j);
          addTile<T>(a + i * stride + depth, b + j * stride + depth, stride, bytes, cell, 8 * bRows);
        }
      }
    }
  }
}

export function multiply(a: usize, aRows: usize, b: usize, bRows: usize, stride: usize, out: usize): void {
  multiplyRows<f32>(a, aRows, b, bRows, stride, out);
}

/** Exact for i16 within ±2047, whose sums over `DEPTH_BYTES` fit in i32. */
export function multiplyWhole(
  a: usize,
  aRows: usize,
  b: usize,
  bRows: usize,
  stride: usize,
  out: usize,
): void {
  multiplyRows<i16>(a, aRows, b, bRows, stride, out);
}

/** Fused where the processor can, which moves only the last bit. */
function plusProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.relaxed_madd(a, b, sum);
}

function laneSums(first: v128, second: v128): v128 {
  return f64x2.add(f64x2.shuffle(first, second, 0, 2), f64x2.shuffle(first, second, 1, 3));
}

/** out = matrix × vector, in f64. It works on rows in fours, so up to three more are read and written. */
export function dotRows(matrix: usize, rows: usize, stride: usize, vector: usize, out: usize): void {
  for (let row: usize = 0; row < rows; row += 4, matrix += 4 * stride, out += 32) {
    const second = matrix + stride;
    const third = second + stride;
    const fourth = third + stride;
    let s0 = f64x2.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    for (let at: usize = 0; at < stride; at += 32) {
      const x = v128.load(vector + at);
      const y = v128.load(vector + at, 16);
      s0 = f64x2.add(s0, plusProduct(f64x2.mul(v128.load(matrix + at), x), v128.load(matrix + at, 16), y));
      s1 = f64x2.add(s1, plusProduct(f64x2.mul(v128.load(second + at), x), v128.load(second + at, 16), y));
      s2 = f64x2.add(s2, plusProduct(f64x2.mul(v128.load(third + at), x), v128.load(third + at, 16), y));
      s3 = f64x2.add(s3, plusProduct(f64x2.mul(v128.load(fourth + at), x), v128.load(fourth + at, 16), y));
    }
    v128.store(out, laneSums(s0, s1));
    v128.store(out, laneSums(s2, s3), 16);
  }
}

/** out −= weights × matrix, in f64. */
export function subtractRows(matrix: usize, rows: usize, stride: usize, weights: usize, out: usize): void {
  for (let at: usize = 0; at < stride; at += 64) {
    let s0 = f64x2.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    for (let row: usize = 0, cell = matrix + at; row < rows; row++, cell += stride) {
      const weight = v128.load64_splat(weights + 8 * row);
      s0 = plusProduct(s0, weight, v128.load(cell));
      s1 = plusProduct(s1, weight, v128.load(cell, 16));
      s2 = plusProduct(s2, weight, v128.load(cell, 32));
      s3 = plusProduct(s3, weight, v128.load(cell, 48));
    }
    v128.store(out + at, f64x2.sub(v128.load(out + at), s0));
    v128.store(out + at, f64x2.sub(v128.load(out + at, 16), s1), 16);
    v128.store(out + at, f64x2.sub(v128.load(out + at, 32), s2), 32);
    v128.store(out + at, f64x2.sub(v128.load(out + at, 48), s3), 48);
  }
}

function rotateRows(upper: usize, stride: usize, cosine: f64, sine: f64): void {
  const c = f64x2.splat(cosine);
  const s = f64x2.splat(sine);
  for (let at = upper; at < upper + stride; at += 16) {
    const x = v128.load(at);
    const y = v128.load(at + stride);
    v128.store(at, f64x2.sub(f64x2.mul(c, x), f64x2.mul(s, y)));
    v128.store(at + stride, f64x2.add(f64x2.mul(s, x), f64x2.mul(c, y)));
  }
}

/**
 * Implicit QL on a symmetric tridiagonal matrix (EISPACK's imtql2). The eigenvalues replace `diagonal`,
 * and each rotation is applied to the rows of `vectors`.
 */
export function diagonalise(diagonal: usize, beside: usize, size: i32, vectors: usize, stride: usize): void {
  store<f64>(beside + 8 * (size - 1), 0);
  for (let first = 0; first < size; first++) {
    for (let sweep = 0; sweep < 60; sweep++) {
      let last = first;
      for (; last < size - 1; last++) {
        const scale = abs(load<f64>(diagonal + 8 * last)) + abs(load<f64>(diagonal + 8 * last, 8));
        if (abs(load<f64>(beside + 8 * last)) <= f64.EPSILON * scale) break;
      }
      if (last === first) break;
      const top = load<f64>(diagonal + 8 * first);
      const coupling = load<f64>(beside + 8 * first);
      let g = (load<f64>(diagonal + 8 * first, 8) - top) / (2 * coupling);
      g = load<f64>(diagonal + 8 * last) - top + coupling / (g + copysign(sqrt(g * g + 1), g));
      let sine: f64 = 1;
      let cosine: f64 = 1;
      let shift: f64 = 0;
      let i = last - 1;
      for (; i >= first; i--) {
        const f = sine * load<f64>(beside + 8 * i);
        const b = cosine * load<f64>(beside + 8 * i);
        let r = sqrt(f * f + g * g);
        store<f64>(beside + 8 * i, r, 8);
        if (r === 0) break;
        sine = f / r;
        cosine = g / r;
        g = load<f64>(diagonal + 8 * i, 8) - shift;
        r = (load<f64>(diagonal + 8 * i) - g) * sine + 2 * cosine * b;
        shift = sine * r;
        store<f64>(diagonal + 8 * i, g + shift, 8);
        g = cosine * r - b;
        rotateRows(vectors + <usize>i * stride, stride, cosine, sine);
      }
      store<f64>(diagonal + 8 * i, load<f64>(diagonal + 8 * i, 8) - shift, 8);
      if (i < first) store<f64>(beside + 8 * first, g);
      store<f64>(beside + 8 * last, 0);
    }
  }
}
