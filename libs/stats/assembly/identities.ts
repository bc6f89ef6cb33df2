import { MATCH, NON_MATCH } from './classes';

// @ts-expect-error: an AssemblyScript decorator
@inline
function credit(total: usize, placement: u64): void {
  store<u64>(total, load<u64>(total) + placement);
  store<u64>(total, load<u64>(total, 8) + 1, 8);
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
  for (let i: usize = 0; i < count; i++) {
    const kind = load<u8>(classes + i);
    const slot = load<u32>(slots + (i << 2));
    const probe = totals + (load<u32>(probes + (i << 2)) << 5);
    const target = totals + (load<u32>(targets + (i << 2)) << 5);
    if (kind == NON_MATCH) {
      const placement = <u64>load<u32>(nonMatchPlacements + (slot << 2));
      credit(probe, placement);
      if (target != probe) credit(target, placement);
    } else if (kind == MATCH) {
      const placement = <u64>load<f64>(matchPlacements + ((slot >> 1) << 3));
      credit(probe + 16, placement);
      if (target != probe) credit(target + 16, placement);
    }
  }
}

// @ts-expect-error: an AssemblyScript decorator
@inline
function addEight(sums: usize, weights: v128): void {
  v128.store(sums, i32x4.add(v128.load(sums), i32x4.extend_low_i16x8_u(weights)));
  v128.store(sums, i32x4.add(v128.load(sums, 16), i32x4.extend_high_i16x8_u(weights)), 16);
}

/** Adds one pair to a row of sums, in every resample at once. */
function addWeighted(sums: usize, probe: usize, target: usize, resamples: usize): void {
  for (let r: usize = 0; r < resamples; r += 8) {
    const weights = v128.load8x8_u(probe + r);
    addEight(sums + (r << 2), probe == target ? weights : i16x8.mul(weights, v128.load8x8_u(target + r)));
  }
}

/**
 * Adds each pair to its bin, weighted by how often its people were drawn. A bin has a row of non-match sums and
 * then one of match sums. A non-match is taken if a hash of its score and people is within its bin's limit.
 */
export function addResampled(
  scores: usize,
  slots: usize,
  classes: usize,
  probes: usize,
  targets: usize,
  count: usize,
  binOfSlot: usize,
  limits: usize,
  weights: usize,
  resamples: usize,
  sums: usize,
): void {
  for (let i: usize = 0; i < count; i++) {
    const kind = load<u8>(classes + i);
    const bin = <usize>load<u16>(binOfSlot + (load<u32>(slots + (i << 2)) << 1));
    const probe = load<u32>(probes + (i << 2));
    const target = load<u32>(targets + (i << 2));
    const mixed = (load<u64>(scores + (i << 3)) + ((<u64>probe << 20) ^ <u64>target)) * 0x9e3779b97f4a7c15;
    const hash = <u32>(((mixed ^ (mixed >>> 32)) * 0xd6e8feb86659fd93) >>> 32);
    if (kind != MATCH && (hash > load<u32>(limits + (bin << 2)) || kind != NON_MATCH)) continue;
    const row = sums + ((((bin << 1) + usize(kind == MATCH)) * resamples) << 2);
    addWeighted(row, weights + <usize>probe * resamples, weights + <usize>target * resamples, resamples);
  }
}
