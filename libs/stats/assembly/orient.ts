// Scores become float64 similarities in which a failure is −∞, an infinite score is the largest finite
// number, and −0 is 0. Every later loop can then use plain comparisons.

// @ts-expect-error: an AssemblyScript decorator
@inline
function oriented(pair: v128, sign: v128, lowest: v128, highest: v128, failure: v128): v128 {
  const signed = f64x2.add(f64x2.mul(pair, sign), f64x2.splat(0));
  return f64x2.pmax(failure, f64x2.pmin(f64x2.pmax(signed, lowest), highest));
}

// @ts-expect-error: an AssemblyScript decorator
@inline
function orient<T>(raw: usize, scores: usize, count: usize, sign: f64): void {
  const signs = f64x2.splat(sign);
  const lowest = f64x2.splat(-f64.MAX_VALUE);
  const highest = f64x2.splat(f64.MAX_VALUE);
  const failure = f64x2.splat(-Infinity);
  for (let i: usize = 0; i < count; i += 2) {
    const at = raw + i * sizeof<T>();
    const pair = sizeof<T>() == 4 ? f64x2.promote_low_f32x4(v128.load64_zero(at)) : v128.load(at);
    v128.store(scores + (i << 3), oriented(pair, signs, lowest, highest, failure));
  }
}

export function orientFloat32(raw: usize, scores: usize, count: usize, sign: f64): void {
  orient<f32>(raw, scores, count, sign);
}

export function orientFloat64(raw: usize, scores: usize, count: usize, sign: f64): void {
  orient<f64>(raw, scores, count, sign);
}

export function markFailures(scores: usize, count: usize, code: f64): void {
  const codes = f64x2.splat(code);
  for (let at = scores, end = scores + (count << 3); at < end; at += 32) {
    const found = v128.or(f64x2.eq(v128.load(at), codes), f64x2.eq(v128.load(at, 16), codes));
    if (!v128.any_true(found)) continue;
    for (let one = at; one < at + 32; one += 8) if (load<f64>(one) == code) store<f64>(one, -Infinity);
  }
}
