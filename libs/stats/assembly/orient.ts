// Scores become float64 similarities in which a failure is −∞, an infinite score is the largest finite
// number, and −0 is 0. Every later loop can then use plain comparisons.

function oriented<T>(raw: usize, signs: v128, zero: v128, lowest: v128, highest: v128, failure: v128): v128 {
  const pair = sizeof<T>() === 4 ? f64x2.promote_low_f32x4(v128.load64_zero(raw)) : v128.load(raw);
  const signed = f64x2.add(f64x2.mul(pair, signs), zero);
  return f64x2.pmax(failure, f64x2.pmin(f64x2.pmax(signed, lowest), highest));
}

function orient<T>(raw: usize, scores: usize, count: usize, sign: f64): void {
  // These come from an argument because V8 rebuilds a constant vector on every turn of a loop.
  const signs = f64x2.splat(sign);
  const zero = f64x2.sub(signs, signs);
  const highest = f64x2.splat(abs(sign) * f64.MAX_VALUE);
  const lowest = f64x2.neg(highest);
  const failure = f64x2.add(lowest, lowest);
  for (const end = scores + (count << 3); scores < end; scores += 64, raw += 8 * sizeof<T>()) {
    v128.store(scores, inline.always(oriented<T>(raw, signs, zero, lowest, highest, failure)));
    v128.store(
      scores,
      inline.always(oriented<T>(raw + 2 * sizeof<T>(), signs, zero, lowest, highest, failure)),
      16,
    );
    v128.store(
      scores,
      inline.always(oriented<T>(raw + 4 * sizeof<T>(), signs, zero, lowest, highest, failure)),
      32,
    );
    v128.store(
      scores,
      inline.always(oriented<T>(raw + 6 * sizeof<T>(), signs, zero, lowest, highest, failure)),
      48,
    );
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
    for (let one = at; one < at + 32; one += 8) if (load<f64>(one) === code) store<f64>(one, -Infinity);
  }
}
