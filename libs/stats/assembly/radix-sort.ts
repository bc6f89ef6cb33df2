const DIGIT_BITS: u64 = 12;
const DIGITS: usize = 1 << 12;
const tally = memory.data(4 << 12);

/** Flips the magnitude of negative numbers, so that bits order as the numbers do. It is its own inverse. */
function ordered(bits: i64): i64 {
  return bits ^ ((bits >> 63) >>> 1);
}

function tallyOf(bits: i64, shift: u64): usize {
  return tally + (((<usize>((ordered(bits) ^ i64.MIN_VALUE) >>> shift)) & (DIGITS - 1)) << 2);
}

/** Sorts float64 values upwards, and returns whichever of the two arrays holds the result. */
export function radixSort(values: usize, spare: usize, count: usize): usize {
  const bytes = count << 3;
  // Low bits that are zero throughout, as in widened float32 scores, need no pass.
  let used = i64.MIN_VALUE;
  for (let at: usize = 0; at < bytes; at += 8) used |= load<i64>(values + at);
  for (let shift = <u64>ctz(used); shift < 64; shift += DIGIT_BITS) {
    memory.fill(tally, 0, DIGITS << 2);
    for (let at: usize = 0; at < bytes; at += 8) {
      const digit = inline.always(tallyOf(load<i64>(values + at), shift));
      store<u32>(digit, load<u32>(digit) + 8);
    }
    for (let digit = tally, start: u32 = 0; digit < tally + (DIGITS << 2); digit += 4) {
      const size = load<u32>(digit);
      store<u32>(digit, start);
      start += size;
    }
    for (let at: usize = 0; at < bytes; at += 8) {
      const bits = load<i64>(values + at);
      const digit = inline.always(tallyOf(bits, shift));
      const place = load<u32>(digit);
      store<i64>(spare + place, bits);
      store<u32>(digit, place + 8);
    }
    const sorted = spare;
    spare = values;
    values = sorted;
  }
  return values;
}
