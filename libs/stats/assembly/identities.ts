import { MATCH, NON_MATCH } from './classes';

/** 2⁶⁴ ÷ φ, the multiplier of Fibonacci hashing. */
const GOLDEN_RATIO: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

function credit(total: usize, sum: u64, count: u64 = 1): void {
  store<u64>(total, load<u64>(total) + sum);
  store<u64>(total, load<u64>(total, 8) + count, 8);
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
  // A row of a matrix has one probe, whose non-matches are summed in registers.
  for (let i: usize = 0; i < count;) {
    const probe = load<u32>(probes + (i << 2));
    let sum: u64 = 0;
    let summed: u64 = 0;
    do {
      const kind = load<u8>(classes + i);
      const slot = load<u32>(slots + (i << 2));
      const target = load<u32>(targets + (i << 2));
      if (kind === NON_MATCH) {
        const placement = <u64>load<u32>(nonMatchPlacements + (slot << 2));
        sum += placement;
        summed++;
        if (target !== probe) credit(totals + (target << 5), placement);
      } else if (kind === MATCH) {
        const placement = <u64>load<f64>(matchPlacements + ((slot >> 1) << 3));
        credit(totals + (probe << 5) + 16, placement);
        if (target !== probe) credit(totals + (target << 5) + 16, placement);
      }
    } while (++i < count && load<u32>(probes + (i << 2)) === probe);
    credit(totals + (probe << 5), sum, summed);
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

/**
 * Lists the pairs to weigh, and returns how many there are: every match, and each non-match for which a hash of
 * its score and people is within the limit of its slot's bin.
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
  picked: usize,
): usize {
  let end = picked;
  for (let i: usize = 0; i < count; i++) {
    const kind = load<u8>(classes + i);
    const bin = <usize>load<u16>(binOfSlot + (load<u32>(slots + (i << 2)) << 1));
    const people = <u64>((load<u32>(probes + (i << 2)) << 16) ^ load<u32>(targets + (i << 2)));
    const hash = <u32>(((load<u64>(scores + (i << 3)) + people) * GOLDEN_RATIO) >>> 32);
    if (kind === NON_MATCH ? hash > load<u32>(limits + (bin << 2)) : kind !== MATCH) continue;
    store<u32>(end, <u32>i);
    end += 4;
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
