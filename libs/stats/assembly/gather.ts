import { MATCH, NON_MATCH } from './classes';

function copyEight(from: usize, to: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, 48), 48);
}

/** Copies one class's scores to `out` and returns how many there were. */
export function gatherClass(scores: usize, classes: usize, count: usize, wanted: u8, out: usize): usize {
  const wanteds = i8x16.splat(wanted);
  let end = out;
  for (let block: usize = 0; block < count; block += 16, scores += 128) {
    let hits = i8x16.bitmask(i8x16.eq(v128.load(classes + block), wanteds));
    if (count - block < 16) hits &= (1 << i32(count - block)) - 1;
    if (hits === 0xffff) {
      inline.always(copyEight(scores, end));
      inline.always(copyEight(scores + 64, end + 64));
      end += 128;
      continue;
    }
    for (; hits !== 0; hits &= hits - 1, end += 8) store<u64>(end, load<u64>(scores + (ctz(hits) << 3)));
  }
  return (end - out) >> 3;
}

/** Widens `range`, a lowest and a highest score, to hold the finite scores of both classes. */
export function widenRange(scores: usize, classes: usize, count: usize, range: usize): void {
  for (let block: usize = 0; block < count; block += 8) {
    const at = scores + (block << 3);
    const a = v128.load(at);
    const b = v128.load(at, 16);
    const c = v128.load(at, 32);
    const d = v128.load(at, 48);
    const below = f64x2.lt(f64x2.pmin(f64x2.pmin(a, b), f64x2.pmin(c, d)), v128.load64_splat(range));
    const above = f64x2.gt(f64x2.pmax(f64x2.pmax(a, b), f64x2.pmax(c, d)), v128.load64_splat(range, 8));
    if (!v128.any_true(v128.or(below, above))) continue;
    for (let i = block; i < min(block + 8, count); i++) {
      const score = load<f64>(scores + (i << 3));
      const kind = load<u8>(classes + i);
      if ((kind !== MATCH && kind !== NON_MATCH) || abs(score) >= f64.MAX_VALUE) continue;
      if (score < load<f64>(range)) store<f64>(range, score);
      if (score > load<f64>(range, 8)) store<f64>(range, score, 8);
    }
  }
}
