// The caller lays out memory. Rows are padded with zeros to whole vectors.

const DEPTH_BYTES: usize = 4096;
const PANEL_ROWS: usize = 48;

function addLanes(at: usize, lanes: v128): void {
  const low = <f64>f32x4.extract_lane(lanes, 0) + <f64>f32x4.extract_lane(lanes, 1);
  const high = <f64>f32x4.extract_lane(lanes, 2) + <f64>f32x4.extract_lane(lanes, 3);
  store<f64>(at, load<f64>(at) + low + high);
}

/** Nine dot products at once, which is as many sums as stay in registers. */
function addTile(a: usize, b: usize, stride: usize, bytes: usize, out: usize, outStride: usize): void {
  let s00 = f32x4.splat(0);
  let s01 = s00;
  let s02 = s00;
  let s10 = s00;
  let s11 = s00;
  let s12 = s00;
  let s20 = s00;
  let s21 = s00;
  let s22 = s00;
  const twice = stride + stride;
  for (const end = a + bytes; a < end; a += 16, b += 16) {
    const b0 = v128.load(b);
    const b1 = v128.load(b + stride);
    const b2 = v128.load(b + twice);
    let row = v128.load(a);
    s00 = f32x4.add(s00, f32x4.mul(row, b0));
    s01 = f32x4.add(s01, f32x4.mul(row, b1));
    s02 = f32x4.add(s02, f32x4.mul(row, b2));
    row = v128.load(a + stride);
    s10 = f32x4.add(s10, f32x4.mul(row, b0));
    s11 = f32x4.add(s11, f32x4.mul(row, b1));
    s12 = f32x4.add(s12, f32x4.mul(row, b2));
    row = v128.load(a + twice);
    s20 = f32x4.add(s20, f32x4.mul(row, b0));
    s21 = f32x4.add(s21, f32x4.mul(row, b1));
    s22 = f32x4.add(s22, f32x4.mul(row, b2));
  }
  addLanes(out, s00);
  addLanes(out + 8, s01);
  addLanes(out + 16, s02);
  addLanes(out + outStride, s10);
  addLanes(out + outStride + 8, s11);
  addLanes(out + outStride + 16, s12);
  addLanes(out + 2 * outStride, s20);
  addLanes(out + 2 * outStride + 8, s21);
  addLanes(out + 2 * outStride + 16, s22);
}

/** out (f64) += a (f32) × bᵀ (f32), with row counts in threes. Where a is b, only the lower triangle is filled. */
export function multiply(a: usize, aRows: usize, b: usize, bRows: usize, stride: usize, out: usize): void {
  for (let depth: usize = 0; depth < stride; depth += DEPTH_BYTES) {
    const bytes = min(DEPTH_BYTES, stride - depth);
    for (let panel: usize = 0; panel < bRows; panel += PANEL_ROWS) {
      for (let i: usize = a === b ? panel : 0; i < aRows; i += 3) {
        const end = min(panel + PANEL_ROWS, a === b ? i + 3 : bRows);
        for (let j = panel; j < end; j += 3) {
          const cell = out + 8 * (i * bRows + j);
          addTile(a + i * stride + depth, b + j * stride + depth, stride, bytes, cell, 8 * bRows);
        }
      }
    }
  }
}

/** out = matrix × vector, in f64 with rows in fours. */
export function dotRows(matrix: usize, rows: usize, stride: usize, vector: usize, out: usize): void {
  for (let row: usize = 0; row < rows; row++, matrix += stride) {
    let even = f64x2.splat(0);
    let odd = even;
    for (let at: usize = 0; at < stride; at += 32) {
      even = f64x2.add(even, f64x2.mul(v128.load(matrix + at), v128.load(vector + at)));
      odd = f64x2.add(odd, f64x2.mul(v128.load(matrix + at, 16), v128.load(vector + at, 16)));
    }
    const sum = f64x2.add(even, odd);
    store<f64>(out + 8 * row, f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1));
  }
}

/** out −= weights × matrix, in f64. */
export function subtractRows(matrix: usize, rows: usize, stride: usize, weights: usize, out: usize): void {
  for (let row: usize = 0; row < rows; row++, matrix += stride) {
    const weight = v128.load64_splat(weights + 8 * row);
    for (let at: usize = 0; at < stride; at += 16) {
      v128.store(out + at, f64x2.sub(v128.load(out + at), f64x2.mul(weight, v128.load(matrix + at))));
    }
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
