// The pixel loops of warping and averaging. src/warp/kernel.ts lays out the memory.
// A pixel is worked on as one vector of red, green, blue and alpha.

const PATCH: usize = 64;
/** For each 256th of a pixel, 32 bytes: four cubic weights as f32, then as i16 out of ONE. */
const WEIGHTS: usize = 1024;
const ONE: f32 = 16384;
const FIXED: f64 = 4294967296;

/** Catmull-Rom, which passes through the samples. */
function cubic(distance: f32): f32 {
  const d = abs(distance);
  if (d < 1) return (1.5 * d - 2.5) * d * d + 1;
  return d < 2 ? ((-0.5 * d + 2.5) * d - 4) * d + 2 : 0;
}

export function prepare(): void {
  for (let step = 0; step < 256; step++) {
    const entry = WEIGHTS + step * 32;
    let rest = <i32>ONE;
    for (let tap = 0; tap < 4; tap++) {
      const weight = cubic(<f32>(tap - 1) - <f32>step / 256);
      const whole = tap < 3 ? <i32>nearest(weight * ONE) : rest;
      rest -= whole;
      store<f32>(entry + tap * 4, weight / ONE);
      store<i16>(entry + tap * 2, whole, 16);
    }
  }
}

/** Makes each pixel opaque or all zero, so that interpolation takes no colour from transparent ones. */
export function clearTransparent(pixels: usize, count: i32): void {
  for (let at = pixels; at < pixels + <usize>count * 4; at += 4) {
    const pixel = load<i32>(at);
    store<i32>(at, pixel < 0 ? pixel | 0xff000000 : 0);
  }
}

function packed(colour: v128): i32 {
  // Adding 1.5 × 2²³ leaves the nearest integer in the low 16 bits.
  const whole = i32x4.sub(f32x4.add(colour, f32x4.splat(12582912)), i32x4.splat(0x4b400000));
  const narrow = i16x8.narrow_i32x4_s(whole, whole);
  return i32x4.extract_lane(i8x16.narrow_i16x8_u(narrow, narrow), 0);
}

function packedByCoverage(colour: v128): i32 {
  const alpha = f32x4.extract_lane(colour, 3);
  return alpha < 100 ? 0 : packed(f32x4.mul(colour, f32x4.splat(255 / alpha)));
}

function widened(pixel: v128): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(pixel));
}

function alongRow(at: usize, firstPair: v128, lastPair: v128, first: v128, last: v128): v128 {
  const pixels = v128.load(at);
  return f32x4.convert_i32x4_s(
    i32x4.add(
      i32x4.dot_i16x8_s(i8x16.swizzle(pixels, firstPair), first),
      i32x4.dot_i16x8_s(i8x16.swizzle(pixels, lastPair), last),
    ),
  );
}

/** Picks two neighbouring pixels out of a row, as 16-bit red, red, green, green and so on. */
function pairPicker(first: i32, channels: i32): v128 {
  for (let lane = 0; lane < 8; lane++) {
    store<u16>(PATCH + lane * 2, 0x8000 | ((first + (lane & 1)) * channels + min(lane >> 1, channels - 1)));
  }
  return v128.load(PATCH);
}

/**
 * Fills each span (four i32: y, first x, end x, triangle) of an RGBA target from the source, through its
 * triangle's affine map (six f64). What falls outside the source is transparent.
 */
export function warp(
  source: usize,
  width: i32,
  height: i32,
  channels: i32,
  spans: usize,
  spanCount: i32,
  maps: usize,
  target: usize,
  targetWidth: i32,
): void {
  const firstPair = pairPicker(0, channels);
  const lastPair = pairPicker(2, channels);
  const stride = width * channels;
  const innerWidth = <u32>max(0, width - 3);
  const innerHeight = <u32>max(0, height - 3);
  for (let span = spans; span < spans + <usize>spanCount * 16; span += 16) {
    const y = load<i32>(span);
    const x = load<i32>(span, 4);
    const map = maps + load<i32>(span, 12) * 48;
    // Positions are 32.32 fixed point, of the first tap, with half a step of the weights added for rounding.
    const shift = 1.0 / 512 - 1;
    let u = <i64>((load<f64>(map) * x + load<f64>(map, 8) * y + load<f64>(map, 16) + shift) * FIXED);
    let v = <i64>((load<f64>(map, 24) * x + load<f64>(map, 32) * y + load<f64>(map, 40) + shift) * FIXED);
    const du = <i64>(load<f64>(map) * FIXED);
    const dv = <i64>(load<f64>(map, 24) * FIXED);
    const end = target + (y * targetWidth + load<i32>(span, 8)) * 4;
    for (let out = target + (y * targetWidth + x) * 4; out < end; out += 4, u += du, v += dv) {
      const left = <i32>(u >> 32);
      const top = <i32>(v >> 32);
      let at = source + top * stride + left * channels;
      let step = stride;
      if (<u32>left >= innerWidth || <u32>top >= innerHeight) {
        const nearestX = <u32>((u + 0x180000000) >> 32);
        const nearestY = <u32>((v + 0x180000000) >> 32);
        if (nearestX >= <u32>width || nearestY >= <u32>height) {
          store<i32>(out, 0);
          continue;
        }
        for (let tap = 0; tap < 16; tap++) {
          const row = min(max(top + (tap >> 2), 0), height - 1);
          const column = min(max(left + (tap & 3), 0), width - 1);
          store<i32>(PATCH + tap * channels, load<i32>(source + row * stride + column * channels));
        }
        at = PATCH;
        step = 4 * channels;
      }
      const across = ((<u32>u) >> 24) << 5;
      const down = ((<u32>v) >> 24) << 5;
      const first = v128.load32_splat(across, WEIGHTS + 16);
      const last = v128.load32_splat(across, WEIGHTS + 20);
      const row0 = alongRow(at, firstPair, lastPair, first, last);
      const row1 = alongRow(at + step, firstPair, lastPair, first, last);
      const row2 = alongRow(at + 2 * step, firstPair, lastPair, first, last);
      const row3 = alongRow(at + 3 * step, firstPair, lastPair, first, last);
      const colour = f32x4.add(
        f32x4.add(
          f32x4.mul(row0, v128.load32_splat(down, WEIGHTS)),
          f32x4.mul(row1, v128.load32_splat(down, WEIGHTS + 4)),
        ),
        f32x4.add(
          f32x4.mul(row2, v128.load32_splat(down, WEIGHTS + 8)),
          f32x4.mul(row3, v128.load32_splat(down, WEIGHTS + 12)),
        ),
      );
      store<i32>(out, channels == 4 ? packedByCoverage(colour) : packed(colour) | 0xff000000);
    }
  }
}

/**
 * One row of the source made `factor` times smaller, by a cubic as much wider. The row is centred on source
 * row `y`, and its first pixel on column `x`. `line` is room for one source row of f32.
 */
export function shrinkRow(
  source: usize,
  width: i32,
  height: i32,
  channels: i32,
  x: f64,
  y: f64,
  factor: f64,
  line: usize,
  target: usize,
  targetWidth: i32,
): void {
  const reach = 2 * factor;
  const from = max(0, <i32>ceil(x - reach)) * channels;
  const to = min(width, <i32>(x + (targetWidth - 1) * factor + reach) + 1) * channels;
  memory.fill(line + from * 4, 0, (to - from + 4) * 4);
  let rowWeights: f32 = 0;
  for (let row = max(0, <i32>ceil(y - reach)); row <= min(height - 1, <i32>(y + reach)); row++) {
    const weight = cubic(<f32>((row - y) / factor));
    const start = source + row * width * channels;
    rowWeights += weight;
    for (let i = from; i < to; i += 4) {
      const samples = f32x4.convert_i32x4_s(widened(v128.load32_zero(start + i)));
      v128.store(line + i * 4, f32x4.add(v128.load(line + i * 4), f32x4.mul(samples, f32x4.splat(weight))));
    }
  }
  const perPixel = 1 / factor;
  for (let i = 0; i < targetWidth; i++) {
    const centre = x + i * factor;
    const last = min(width - 1, <i32>(centre + reach));
    let colour = f32x4.splat(0);
    let weights: f32 = 0;
    for (let column = max(0, <i32>ceil(centre - reach)); column <= last; column++) {
      const weight = cubic(<f32>((column - centre) * perPixel));
      weights += weight;
      colour = f32x4.add(colour, f32x4.mul(v128.load(line + column * channels * 4), f32x4.splat(weight)));
    }
    colour = f32x4.mul(colour, f32x4.splat(1 / (weights * rowWeights)));
    // With fewer than four channels, the next pixel overwrites the spare bytes.
    store<i32>(target + i * channels, channels == 4 ? packedByCoverage(colour) : packed(colour));
  }
}

/** Adds (sign 1) or subtracts (sign -1) RGBA pixels. Whole numbers make the sums exact in any order. */
export function accumulate(pixels: usize, sums: usize, count: i32, sign: i32): void {
  const signs = i32x4.splat(sign & 0xffff);
  for (const end = pixels + <usize>count * 4; pixels < end; pixels += 4, sums += 16) {
    v128.store(sums, i32x4.add(v128.load(sums), i32x4.dot_i16x8_s(widened(v128.load32_zero(pixels)), signs)));
  }
}

/** Writes the mean of each pixel. One that no photo covers is transparent. */
export function divide(sums: usize, pixels: usize, count: i32): void {
  for (const end = pixels + <usize>count * 4; pixels < end; pixels += 4, sums += 16) {
    const photos = load<i32>(sums, 12) / 255;
    const mean = f32x4.div(f32x4.convert_i32x4_s(v128.load(sums)), f32x4.splat(<f32>max(photos, 1)));
    store<i32>(pixels, packed(mean));
  }
}
