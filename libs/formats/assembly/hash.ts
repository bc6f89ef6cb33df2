/* eslint-disable no-loss-of-precision -- integer literals have 64 bits here */

/** The bytes of a text's last word that belong to it. */
export function tailOf(start: usize, length: usize): u64 {
  const last = (length - 1) & ~7;
  const padding = <u64>(8 - length + last) * 8;
  return (load<u64>(start + last) << padding) >> padding;
}

function mix(bits: u64): u64 {
  bits = (bits ^ (bits >> 32)) * 0xd6e8feb86659fd93;
  return (bits ^ (bits >> 32)) * 0x9e3779b97f4a7c15;
}

/** Of a text that is not empty. The high bits are the best mixed. */
export function hashOf(seed: u32, start: usize, length: usize): u64 {
  let mixed = (<u64>seed + 1) * 0x9e3779b97f4a7c15;
  for (let at: usize = 0; at + 8 < length; at += 8) mixed = inline.always(mix(mixed ^ load<u64>(start + at)));
  return inline.always(mix(mixed ^ inline.always(tailOf(start, length))));
}
