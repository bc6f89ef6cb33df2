// Places scores among sorted boundaries in nearly constant time. Slot 2i lies just below boundary i, and slot
// 2i + 1 is a tie with it. A score's top bits pick a bucket, which is cut into cells in proportion to the
// boundaries that it holds, so the index fits any distribution. A cell names its first boundary.
import { writeKeys } from './keys';

const BUCKETS: usize = 1 << 14;
const BITS_IN_BUCKET: u32 = 18;
const CELLS_PER_BOUNDARY: u32 = 2;

/** Each bucket's first cell and number of cells. */
const buckets = memory.data(8 << 14);
let origin: f64 = 0;

function bucketOf(key: u32): usize {
  return (<usize>(key >>> BITS_IN_BUCKET)) << 3;
}

function cellOf(key: u32): u32 {
  const bucket = bucketOf(key);
  const within = <u64>(key << (32 - BITS_IN_BUCKET));
  return load<u32>(bucket, buckets) + <u32>((within * <u64>load<u32>(bucket, buckets + 4)) >>> 32);
}

/**
 * `boundaries` is followed by +∞. `cells` has room for 2 × count + 2 entries, and `keys` is scratch for `count`.
 * Keys are taken from `centre`, so that scores in a narrow range far from zero still differ in them.
 */
export function indexBoundaries(
  boundaries: usize,
  count: usize,
  centre: f64,
  cells: usize,
  keys: usize,
): void {
  origin = centre;
  const lastCell = <u32>count * CELLS_PER_BOUNDARY + 1;
  writeKeys(boundaries, count, keys, origin, 0, u32.MAX_VALUE, 0);
  for (let i: usize = 0; i < count; i++) {
    const bucket = buckets + bucketOf(load<u32>(keys + (i << 2)));
    store<u32>(bucket, load<u32>(bucket, 4) + CELLS_PER_BOUNDARY, 4);
  }
  for (let bucket = buckets, first: u32 = 0; bucket < buckets + (BUCKETS << 3); bucket += 8) {
    store<u32>(bucket, first);
    first += load<u32>(bucket, 4);
  }
  let cell: u32 = 0;
  for (let i: usize = 0; i <= count; i++) {
    const last = i < count ? cellOf(load<u32>(keys + (i << 2))) : lastCell;
    for (; cell <= last; cell++) store<u32>(cells + (cell << 2), <u32>i);
  }
}

/** The first boundary at or above the score, by doubling steps from one that is below it. */
function searchFrom(boundaries: usize, count: u32, below: u32, score: f64): u32 {
  let step: u32 = 1;
  for (; below + step < count && load<f64>(boundaries + ((below + step) << 3)) < score; step <<= 1)
    below += step;
  for (; step > 0; step >>= 1) {
    if (below + step < count && load<f64>(boundaries + ((below + step) << 3)) < score) below += step;
  }
  return below + 1;
}

/** Short loops without branches let the processor overlap their cache misses. */
export function findSlots(
  scores: usize,
  count: usize,
  boundaries: usize,
  boundaryCount: u32,
  cells: usize,
  slots: usize,
): void {
  const end = slots + (count << 2);
  writeKeys(scores, count, slots, origin, 0, u32.MAX_VALUE, 0);
  for (let at = slots; at < end; at += 4)
    store<u32>(at, load<u32>(cells + (inline.always(cellOf(load<u32>(at))) << 2)));
  for (let at = slots; at < end; at += 4, scores += 8) {
    const first = load<u32>(at);
    const score = v128.load64_splat(scores);
    const near = v128.load(boundaries + (first << 3));
    const next = v128.load(boundaries + (first << 3), 16);
    // Of four distinct boundaries, each one below the score adds two and one tied with it adds one.
    const below = i16x8.narrow_i32x4_s(f64x2.lt(near, score), f64x2.lt(next, score));
    const reached = i16x8.narrow_i32x4_s(f64x2.le(near, score), f64x2.le(next, score));
    const steps = (<u32>popcnt(i8x16.bitmask(i8x16.narrow_i16x8_s(below, reached)))) >> 1;
    store<u32>(at, (first << 1) + steps);
    if (steps === 8) {
      const found = searchFrom(boundaries, boundaryCount, first + 3, load<f64>(scores));
      store<u32>(at, (found << 1) + u32(load<f64>(boundaries + (found << 3)) === load<f64>(scores)));
    }
  }
}

export function countSlots(slots: usize, count: usize, counts: usize): void {
  for (const end = slots + (count << 2); slots < end; slots += 4) {
    const at = counts + (load<u32>(slots) << 2);
    store<u32>(at, load<u32>(at) + 1);
  }
}
