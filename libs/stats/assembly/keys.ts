/** Unsigned 32-bit keys of four scores, taken from an origin. They never fall as the score rises. */
function keysAt(scores: usize, origins: v128, signBits: v128): v128 {
  const low = f32x4.demote_f64x2_zero(f64x2.sub(v128.load(scores), origins));
  const high = f32x4.demote_f64x2_zero(f64x2.sub(v128.load(scores, 16), origins));
  const bits = i64x2.shuffle(low, high, 0, 2);
  return v128.xor(bits, v128.or(i32x4.shr_s(bits, 31), signBits));
}

/** Each score's key, held between `lowest` and `highest`, counted from `lowest`, and without its last bits. */
export function writeKeys(
  scores: usize,
  count: usize,
  keys: usize,
  origin: f64,
  lowest: u32,
  highest: u32,
  shift: u32,
): void {
  const origins = f64x2.splat(origin);
  const lowests = i32x4.splat(lowest);
  const highests = i32x4.splat(highest);
  // It comes from an argument because V8 rebuilds a constant vector on every turn of a loop.
  const signBits = i32x4.splat((shift | 1) << 31);
  for (const end = keys + (count << 2); keys < end; keys += 16, scores += 32) {
    const held = i32x4.min_u(
      i32x4.max_u(inline.always(keysAt(scores, origins, signBits)), lowests),
      highests,
    );
    v128.store(keys, i32x4.shr_u(i32x4.sub(held, lowests), shift));
  }
}
