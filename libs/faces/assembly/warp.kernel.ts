// The pixel loops of warping and averaging. src/warp/kernel.ts lays out the memory.
// A pixel is worked on as one vector of red, green, blue and alpha.

const PATCH: usize = 64;
// Vectors that loops use are read from memory first, because V8 would rebuild a constant at every use.
const BIAS: usize = 128;
const RESTORE: usize = 144;
/** For each count of channels, the two vectors that pick pixels for `bicubic`. */
const PICKS: usize = 160;
/** Cubic weights for each 128th of a pixel. Down: four vectors of i16 that add up to 2⁷. */
const DOWN: usize = 1024;
/** Across: four i16 that add up to 2¹⁴. */
const ACROSS: usize = DOWN + 128 * 64;
const FIXED: f64 = 4294967296;
/** Pixels are located in stretches of this many: three arrays of i32, for the address and the two weights. */
const STRETCH = 128;
const LOCATED: usize = ACROSS + 128 * 8;
/** A stretch of pixels on its way into sums. */
const SAMPLED: usize = LOCATED + STRETCH * 12;

/** Catmull-Rom, which passes through the samples. */
function cubic(distance: f32): f32 {
  const d = abs(distance);
  if (d < 1) return (1.5 * d - 2.5) * d * d + 1;
  return d < 2 ? ((-0.5 * d + 2.5) * d - 4) * d + 2 : 0;
}

function storePicks(channels: i32, left: v128): void {
  v128.store(channels * 32, left, PICKS);
  v128.store(channels * 32, i16x8.add(left, i16x8.splat(i16(2 * channels))), PICKS + 16);
}

export function prepare(): void {
  // Columns are summed in 128ths. Less 128 levels, they fit in i16.
  v128.store(BIAS, i16x8.splat(-128 << 7));
  // Puts the 128 back and rounds, and pushes alpha past 255.
  v128.store(RESTORE, i32x4(257 << 20, 257 << 20, 257 << 20, 1 << 30));
  // Grey serves for all three colours. A byte of 0x80 picks zero.
  storePicks(1, i32x4.splat(0x80018000));
  storePicks(3, i32x4(0x80038000, 0x80048001, 0x80058002, 0x80058002));
  storePicks(4, i32x4(0x80048000, 0x80058001, 0x80068002, 0x80078003));
  for (let step = 0; step < 128; step++) {
    let before: f32 = 0;
    for (let tap = 0; tap < 4; tap++) {
      // Rounding the running total keeps the sum exact, so a flat colour stays as it is.
      const after = before + cubic(<f32>(tap - 1) - <f32>step / 128);
      v128.store(
        DOWN + step * 64 + tap * 16,
        i16x8.splat(<i16>(nearest(after * 128) - nearest(before * 128))),
      );
      store<i16>(ACROSS + step * 8 + tap * 2, <i16>(nearest(after * 16384) - nearest(before * 16384)));
      before = after;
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

function clampedBytes(colour: v128): v128 {
  const narrow = i16x8.narrow_i32x4_s(colour, colour);
  return i8x16.narrow_i16x8_u(narrow, narrow);
}

function packed(colour: v128): i32 {
  // Adding 1.5 × 2²³ leaves the nearest integer in the low bits.
  return i32x4.extract_lane(
    clampedBytes(i32x4.sub(f32x4.add(colour, f32x4.splat(12582912)), i32x4.splat(0x4b400000))),
    0,
  );
}

function packedByCoverage(colour: v128): i32 {
  const alpha = f32x4.extract_lane(colour, 3);
  return alpha < 100 ? 0 : packed(f32x4.mul(colour, f32x4.splat(255 / alpha)));
}

function widened(pixel: v128): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(pixel));
}

/** The relaxed form is exact too, since every pick is under 16 or over 127. */
function weighted(row: v128, pair: v128, weight: v128): v128 {
  return i16x8.mul(i8x16.relaxed_swizzle(row, pair), weight);
}

/**
 * The colour within the 4 × 4 pixels from `at`, in units of 2⁻²¹ and less 128. `left` and `right` each pick two
 * pixels from a row as i16: red, red, green, green and so on.
 */
function bicubic(
  at: usize,
  stride: i32,
  across: usize,
  down: usize,
  left: v128,
  right: v128,
  bias: v128,
): v128 {
  let lefts = bias;
  let rights = bias;
  let row = v128.load(at);
  let weight = v128.load(down, DOWN);
  lefts = i16x8.add(lefts, inline.always(weighted(row, left, weight)));
  rights = i16x8.add(rights, inline.always(weighted(row, right, weight)));
  row = v128.load(at + stride);
  weight = v128.load(down, DOWN + 16);
  lefts = i16x8.add(lefts, inline.always(weighted(row, left, weight)));
  rights = i16x8.add(rights, inline.always(weighted(row, right, weight)));
  row = v128.load(at + 2 * stride);
  weight = v128.load(down, DOWN + 32);
  lefts = i16x8.add(lefts, inline.always(weighted(row, left, weight)));
  rights = i16x8.add(rights, inline.always(weighted(row, right, weight)));
  row = v128.load(at + 3 * stride);
  weight = v128.load(down, DOWN + 48);
  lefts = i16x8.add(lefts, inline.always(weighted(row, left, weight)));
  rights = i16x8.add(rights, inline.always(weighted(row, right, weight)));
  return i32x4.add(
    i32x4.dot_i16x8_s(lefts, v128.load32_splat(across, ACROSS)),
    i32x4.dot_i16x8_s(rights, v128.load32_splat(across, ACROSS + 4)),
  );
}

/** Whether all four taps lie in a row or column of this length, with room for the rounding in `locate`. */
function isInside(position: i64, length: i32): bool {
  return position >= 1 << 23 && position < ((<i64>length - 3) << 32) - (1 << 23);
}

/** Four steps from a position's fraction, in 16.16 fixed point. */
function fourSteps(position: i64, step: i32): v128 {
  return i32x4.add(i32x4.splat((<u32>position) >> 16), i32x4.mul(i32x4(0, 1, 2, 3), i32x4.splat(step)));
}

/** Locates four pixels at a time, which leaves the sampling loop few enough values to keep in registers. */
function locate(
  source: usize,
  stride: i32,
  channels: i32,
  u: i64,
  v: i64,
  du: i64,
  dv: i64,
  count: i32,
): void {
  const origin = i32x4.splat(<i32>source + <i32>(v >> 32) * stride + <i32>(u >> 32) * channels);
  const stepU = <i32>((du + 0x8000) >> 16);
  const stepV = <i32>((dv + 0x8000) >> 16);
  const fraction = i32x4.splat(127 << 9);
  let us = fourSteps(u, stepU);
  let vs = fourSteps(v, stepV);
  for (let i: usize = 0; i < <usize>count * 4; i += 16) {
    const rows = i32x4.mul(i32x4.shr_s(vs, 16), i32x4.splat(stride));
    const columns = i32x4.mul(i32x4.shr_s(us, 16), i32x4.splat(channels));
    v128.store(i, i32x4.add(origin, i32x4.add(rows, columns)), LOCATED);
    v128.store(i, i32x4.shr_u(v128.and(us, fraction), 6), LOCATED + STRETCH * 4);
    v128.store(i, i32x4.shr_u(v128.and(vs, fraction), 3), LOCATED + STRETCH * 8);
    us = i32x4.add(us, i32x4.splat(4 * stepU));
    vs = i32x4.add(vs, i32x4.splat(4 * stepV));
  }
}

/** The usual case: located pixels of an opaque source, away from its edges. */
function sampleInside(stride: i32, channels: i32, out: usize, count: i32): void {
  const left = v128.load(channels * 32, PICKS);
  const right = v128.load(channels * 32, PICKS + 16);
  const bias = v128.load(BIAS);
  const restore = v128.load(RESTORE);
  for (let i: usize = 0; i < <usize>count * 4; i += 4) {
    const across = load<u32>(i, LOCATED + STRETCH * 4);
    const down = load<u32>(i, LOCATED + STRETCH * 8);
    const colour = inline.always(bicubic(load<u32>(i, LOCATED), stride, across, down, left, right, bias));
    v128.store32_lane(out + i, inline.always(clampedBytes(i32x4.shr_s(i32x4.add(colour, restore), 21))), 0);
  }
}

/** Whether `count` steps stay inside, and within reach of 16.16 fixed point. */
function staysInside(position: i64, step: i64, count: i32, length: i32): bool {
  return isInside(position + step * (count - 1), length) && abs(step * (count - 1)) >> 46 === 0;
}

/** One pixel from anywhere. Taps past an edge repeat the edge, so it has no dark rim. */
function sampleAnywhere(source: usize, width: i32, height: i32, channels: i32, u: i64, v: i64): i32 {
  const toNearest: i64 = 0x180000000;
  if (<u32>((u + toNearest) >> 32) >= <u32>width || <u32>((v + toNearest) >> 32) >= <u32>height) return 0;
  let stride = width * channels;
  let at = source + <i32>(v >> 32) * stride + <i32>(u >> 32) * channels;
  if (!isInside(u, width) || !isInside(v, height)) {
    for (let tap = 0; tap < 16; tap++) {
      const row = min(max(<i32>(v >> 32) + (tap >> 2), 0), height - 1);
      const column = min(max(<i32>(u >> 32) + (tap & 3), 0), width - 1);
      store<i32>(PATCH + tap * channels, load<i32>(source + row * stride + column * channels));
    }
    at = PATCH;
    stride = 4 * channels;
  }
  const colour = i32x4.add(
    inline.always(
      bicubic(
        at,
        stride,
        ((<u32>u) >> 25) << 3,
        ((<u32>v) >> 25) << 6,
        v128.load(channels * 32, PICKS),
        v128.load(channels * 32, PICKS + 16),
        v128.load(BIAS),
      ),
    ),
    i32x4.splat(128 << 21),
  );
  const levels = f32x4.mul(f32x4.convert_i32x4_s(colour), f32x4.splat(1 / <f32>(1 << 21)));
  return channels === 4 ? packedByCoverage(levels) : packed(levels) | 0xff000000;
}

/**
 * Fills each span (four i32: y, first x, end x, triangle) of an RGBA target from the source, through its
 * triangle's affine map (six f64). What falls outside the source is transparent. If `isSum`, the target holds
 * sums as in `accumulate`, and is added to.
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
  isSum: bool,
): void {
  for (let span = spans; span < spans + <usize>spanCount * 16; span += 16) {
    const y = load<i32>(span);
    const x = load<i32>(span, 4);
    const map = maps + load<i32>(span, 12) * 48;
    // Positions are 32.32 fixed point, of the first tap, with half a step of the weights added for rounding.
    const shift = 1.0 / 256 - 1;
    let u = <i64>((load<f64>(map) * x + load<f64>(map, 8) * y + load<f64>(map, 16) + shift) * FIXED);
    let v = <i64>((load<f64>(map, 24) * x + load<f64>(map, 32) * y + load<f64>(map, 40) + shift) * FIXED);
    const du = <i64>(load<f64>(map) * FIXED);
    const dv = <i64>(load<f64>(map, 24) * FIXED);
    const end = y * targetWidth + load<i32>(span, 8);
    for (let pixel = y * targetWidth + x; pixel < end;) {
      const out = isSum ? SAMPLED : target + pixel * 4;
      let count = 1;
      if (channels < 4 && isInside(u, width) && isInside(v, height)) {
        count = min(STRETCH, end - pixel);
        while (!staysInside(u, du, count, width) || !staysInside(v, dv, count, height)) count >>= 1;
        locate(source, width * channels, channels, u, v, du, dv, count);
        sampleInside(width * channels, channels, out, count);
      } else store<i32>(out, sampleAnywhere(source, width, height, channels, u, v));
      if (isSum) inline.always(accumulate(SAMPLED, target + pixel * 8, count, 1));
      pixel += count;
      u += du * count;
      v += dv * count;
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
      const weight = inline.always(cubic(<f32>((column - centre) * perPixel)));
      weights += weight;
      colour = f32x4.add(colour, f32x4.mul(v128.load(line + column * channels * 4), f32x4.splat(weight)));
    }
    colour = f32x4.mul(colour, f32x4.splat(1 / (weights * rowWeights)));
    // With fewer than four channels, the next pixel overwrites the spare bytes.
    store<i32>(target + i * channels, channels === 4 ? packedByCoverage(colour) : packed(colour));
  }
}

/** Adds (sign 1) or subtracts (sign -1) RGBA pixels, in i16. Whole numbers make the sums exact in any order. */
export function accumulate(pixels: usize, sums: usize, count: i32, sign: i32): void {
  const signs = i16x8.splat(<i16>sign);
  for (const end = pixels + <usize>(count & ~1) * 4; pixels < end; pixels += 8, sums += 16) {
    v128.store(sums, i16x8.add(v128.load(sums), i16x8.mul(v128.load8x8_u(pixels), signs)));
  }
  if (count & 1) {
    const last = i16x8.mul(i16x8.extend_low_i8x16_u(v128.load32_zero(pixels)), signs);
    v128.store64_lane(sums, i16x8.add(v128.load64_zero(sums), last), 0);
  }
}

/** Adds sums in i16 to sums in i32. */
export function carry(narrow: usize, wide: usize, count: i32): void {
  for (const end = narrow + <usize>count * 8; narrow < end; narrow += 8, wide += 16) {
    v128.store(wide, i32x4.add(v128.load(wide), v128.load16x4_s(narrow)));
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

/**
 * Writes the Rec. 601 luma of the listed RGBA pixels as i16, in sixteenths of a level above `zero`.
 * Transparent ones take the mean of the rest.
 */
export function toGrey(image: usize, list: usize, count: i32, zero: i32, out: usize): void {
  let sum: i64 = 0;
  let present = 0;
  for (let i = 0; i < count; i++) {
    const pixel = load<u32>(image + 4 * load<i32>(list + 4 * i));
    const luma = 19595 * (pixel & 255) + 38470 * ((pixel >> 8) & 255) + 7471 * ((pixel >> 16) & 255);
    const step = i32((luma + 2048) >> 12) - zero;
    store<i16>(out + 2 * i, step);
    if (pixel >> 24 === 0) continue;
    sum += step;
    present++;
  }
  if (present === count) return;
  const mean = i32(floor(f64(sum) / max(present, 1) + 0.5));
  for (let i = 0; i < count; i++)
    if (load<u8>(image + 4 * load<i32>(list + 4 * i), 3) === 0) store<i16>(out + 2 * i, mean);
}
