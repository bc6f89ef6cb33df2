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

/**
 * 62 bits, which as a float64 are finite and not negative. A number at the end of the text is added and not hashed,
 * so that names numbered in order rise, and one look shows them to be distinct.
 */
export function fingerprintOf(start: usize, stop: usize): u64 {
  let number: u64 = 0;
  let at = stop;
  for (let unit: u64 = 1; at > start && stop - at < 10 && <u32>load<u8>(at - 1) - 48 < 10; unit *= 10)
    number += unit * (<u64>load<u8>(--at) - 48);
  const paddedTo = stop - at > 1 && load<u8>(at) === 48 ? <u32>(stop - at) : u32(at === stop);
  const prefix = at > start ? inline.always(hashOf(paddedTo, start, at - start)) : mix(paddedTo + 1);
  return ((prefix >> 2) + number) & (u64.MAX_VALUE >> 2);
}
