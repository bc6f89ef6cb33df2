import { MATCH, NON_MATCH } from './classes';

/** A sum and a count, side by side. */
function credit(total: usize, amount: v128): void {
  v128.store(total, i64x2.add(v128.load(total), amount));
}

/**
 * Adds each pair's placement to its people. Each identity has four totals: the sum and the count of its
 * non-matches, then of its matches. Whole numbers keep the sums the same in any order.
 */
export function addPlacements(
  slots: usize,
  classes: usize,
  probes: usize,
  targets: usize,
  count: usize,
  nonMatchPlacements: usize,
  matchPlacements: usize,
  totals: usize,
): void {
  // It comes from an argument because V8 rebuilds a constant vector on every turn of a loop.
  const onePair = i64x2.replace_lane(i64x2.splat(0), 1, i64(count > 0));
  // A row of a matrix has one probe, whose non-matches are summed in a register.
  for (let at: usize = 0, end = count << 2; at < end;) {
    const probe = load<u32>(probes + at);
    let ofProbe = i64x2.splat(0);
    do {
      const kind = load<u8>(classes++);
      const slot = load<u32>(slots + at);
      const target = load<u32>(targets + at);
      if (kind === NON_MATCH) {
        const amount = v128.or(v128.load32_zero(nonMatchPlacements + (slot << 2)), onePair);
        ofProbe = i64x2.add(ofProbe, amount);
        if (target !== probe) inline.always(credit(totals + (target << 5), amount));
      } else if (kind === MATCH) {
        const amount = i64x2.replace_lane(onePair, 0, <i64>load<f64>(matchPlacements + ((slot >> 1) << 3)));
        inline.always(credit(totals + (probe << 5) + 16, amount));
        if (target !== probe) inline.always(credit(totals + (target << 5) + 16, amount));
      }
    } while ((at += 4) < end && load<u32>(probes + at) === probe);
    inline.always(credit(totals + (probe << 5), ofProbe));
  }
}

function addEight(sums: usize, weights: v128): void {
  v128.store(sums, i32x4.add(v128.load(sums), i32x4.extend_low_i16x8_u(weights)));
  v128.store(sums, i32x4.add(v128.load(sums, 16), i32x4.extend_high_i16x8_u(weights)), 16);
}

/** Adds one pair to a row of sums, in every resample at once. */
function addWeighted(sums: usize, probe: usize, target: usize, resamples: usize): void {
  for (const end = probe + resamples; probe < end; probe += 16, target += 16, sums += 64) {
    let low = v128.load8x8_u(probe);
    let high = v128.load8x8_u(probe, 8);
    if (probe !== target) {
      low = i16x8.mul(low, v128.load8x8_u(target));
      high = i16x8.mul(high, v128.load8x8_u(target, 8));
    }
    inline.always(addEight(sums, low));
    inline.always(addEight(sums + 32, high));
  }
}

/** Of four pairs' scores and people. */
function hashesAt(scores: usize, probes: usize, targets: usize, multiplier: v128): v128 {
  const first = v128.load(scores);
  const second = v128.load(scores, 16);
  const folded = v128.xor(i32x4.shuffle(first, second, 0, 2, 4, 6), i32x4.shuffle(first, second, 1, 3, 5, 7));
  const people = v128.xor(i32x4.shl(v128.load(probes), 16), v128.load(targets));
  const mixed = i32x4.mul(i32x4.add(i32x4.mul(folded, multiplier), people), multiplier);
  return i32x4.mul(v128.xor(mixed, i32x4.shr_u(mixed, 15)), multiplier);
}

/**
 * Lists the pairs to weigh, and returns how many there are: every match, and each non-match whose hash is within
 * the limit of its slot's bin. No slot below `highSlot` has a limit above `lowLimit`, which rules out most at once.
 */
export function pickToWeigh(
  scores: usize,
  slots: usize,
  classes: usize,
  probes: usize,
  targets: usize,
  count: usize,
  binOfSlot: usize,
  limits: usize,
  highSlot: u32,
  lowLimit: u32,
  picked: usize,
): usize {
  const multiplier = i32x4.splat(0x9e3779b1 * u32(count > 0));
  const highSlots = i32x4.splat(highSlot);
  const lowLimits = i32x4.splat(lowLimit);
  let end = picked;
  for (let block: usize = 0; block < count; block += 16) {
    let likely = i8x16.bitmask(i8x16.eq(v128.load(classes + block), i8x16.splat(MATCH)));
    for (let lane: usize = 0; lane < 16; lane += 4) {
      const at = (block + lane) << 2;
      const hashes = inline.always(hashesAt(scores + 2 * at, probes + at, targets + at, multiplier));
      // The hashes wait in the part of the list that is not yet filled.
      v128.store(picked + at, hashes);
      const passes = v128.or(i32x4.le_u(hashes, lowLimits), i32x4.ge_u(v128.load(slots + at), highSlots));
      likely |= i32x4.bitmask(passes) << (<i32>lane);
    }
    if (count - block < 16) likely &= (1 << i32(count - block)) - 1;
    for (; likely !== 0; likely &= likely - 1) {
      const i = block + <usize>ctz(likely);
      const kind = load<u8>(classes + i);
      const bin = <usize>load<u16>(binOfSlot + (load<u32>(slots + (i << 2)) << 1));
      const isWithin = load<u32>(picked + (i << 2)) <= load<u32>(limits + (bin << 2));
      store<u32>(end, <u32>i);
      end += (usize(kind === MATCH) | (usize(kind === NON_MATCH) & usize(isWithin))) << 2;
    }
  }
  return (end - picked) >> 2;
}

/** Adds each picked pair to its bin, which has a row of non-match sums and then one of match sums. */
export function addResampled(
  picked: usize,
  count: usize,
  slots: usize,
  classes: usize,
  probes: usize,
  targets: usize,
  binOfSlot: usize,
  weights: usize,
  resamples: usize,
  sums: usize,
): void {
  for (const end = picked + (count << 2); picked < end; picked += 4) {
    const i = <usize>load<u32>(picked);
    const bin = <usize>load<u16>(binOfSlot + (load<u32>(slots + (i << 2)) << 1));
    const row = sums + ((((bin << 1) + usize(load<u8>(classes + i) === MATCH)) * resamples) << 2);
    const probe = weights + <usize>load<u32>(probes + (i << 2)) * resamples;
    addWeighted(row, probe, weights + <usize>load<u32>(targets + (i << 2)) * resamples, resamples);
  }
}
