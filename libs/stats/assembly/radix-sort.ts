const DIGIT_BITS: u32 = 11;
const DIGITS: usize = 1 << 11;
const tally = memory.data(4 << 11);

/** Flips the magnitude of negative numbers, so that bits order as the numbers do. It is its own inverse. */
function ordered<T extends number>(bits: T): T {
  return <T>(bits ^ ((bits >> (<T>(8 * sizeof<T>() - 1))) >>> 1));
}

function tallyOf<T extends number>(key: T, shift: u32): usize {
  return ((<usize>(key >> (<T>shift))) & (DIGITS - 1)) << 2;
}

function sortByDigit<T extends number>(from: usize, to: usize, count: usize, shift: u32): void {
  const end = from + count * sizeof<T>();
  memory.fill(tally, 0, DIGITS << 2);
  for (let at = from; at < end; at += sizeof<T>()) {
    const digit = inline.always(tallyOf<T>(load<T>(at), shift));
    store<u32>(digit, load<u32>(digit, tally) + sizeof<T>(), tally);
  }
  // The top digit holds the sign, so its upper half comes first.
  const first = shift + DIGIT_BITS >= 8 * sizeof<T>() ? DIGITS >> 1 : 0;
  for (let i: usize = 0; i < DIGITS; i++) {
    const size = load<u32>((i ^ first) << 2, tally);
    store<u32>((i ^ first) << 2, to, tally);
    to += size;
  }
  for (let at = from; at < end; at += sizeof<T>()) {
    const key = load<T>(at);
    const digit = inline.always(tallyOf<T>(key, shift));
    const place = load<u32>(digit, tally);
    store<T>(place, key);
    store<u32>(digit, place + sizeof<T>(), tally);
  }
}

// Exported to stop their being inlined: V8 optimises a function only between calls.
export function sortNarrowDigit(from: usize, to: usize, count: usize, shift: u32): void {
  sortByDigit<i32>(from, to, count, shift);
}

export function sortWideDigit(from: usize, to: usize, count: usize, shift: u32): void {
  sortByDigit<i64>(from, to, count, shift);
}

function areFloat32(values: usize, end: usize): bool {
  for (; values < end; values += 8) if (<f64>(<f32>load<f64>(values)) !== load<f64>(values)) return false;
  return true;
}

/** Sorts float64 values upwards. Unless float32 can hold them, it needs as much room again behind them. */
export function radixSort(values: usize, count: usize): void {
  const end = values + (count << 3);
  if (areFloat32(values, end)) {
    const half = values + (count << 2);
    for (let at = values, key = values; at < end; at += 8, key += 4)
      store<i32>(key, inline.always(ordered<i32>(reinterpret<i32>(<f32>load<f64>(at)))));
    sortNarrowDigit(values, half, count, 0);
    sortNarrowDigit(half, values, count, DIGIT_BITS);
    sortNarrowDigit(values, half, count, 2 * DIGIT_BITS);
    for (let at = values, key = half; at < end; at += 8, key += 4)
      store<f64>(at, reinterpret<f32>(inline.always(ordered<i32>(load<i32>(key)))));
    return;
  }
  for (let at = values; at < end; at += 8) store<i64>(at, inline.always(ordered<i64>(load<i64>(at))));
  for (let shift: u32 = 0; shift < 64; shift += 2 * DIGIT_BITS) {
    sortWideDigit(values, end, count, shift);
    sortWideDigit(end, values, count, shift + DIGIT_BITS);
  }
  for (let at = values; at < end; at += 8) store<i64>(at, inline.always(ordered<i64>(load<i64>(at))));
}
