// Rows are dealt into buckets by their keys, so that each bucket's hash table fits in the processor's cache.

const ROWS_PER_BUCKET = 2 ** 15;
const [BUCKET_MULTIPLIER, TAG_MULTIPLIER] = [0x9e3779b1, 0x85ebca6b];

/** Of the two words of a float64. The high bits are the best mixed. */
function hashAt(words: Int32Array, row: number, multiplier: number): number {
  const mixed = Math.imul(words[2 * row], multiplier) ^ words[2 * row + 1];
  return Math.imul(mixed ^ (mixed >>> 15), multiplier);
}

/** Each bucket lists its rows in order, each followed by a second hash of its key. */
function dealt(keys: Float64Array): Int32Array[] {
  const words = new Int32Array(keys.buffer, keys.byteOffset, 2 * keys.length);
  const shift = Math.min(31, Math.clz32(keys.length / ROWS_PER_BUCKET));
  const next = new Int32Array(2 ** (32 - shift));
  for (let row = 0; row < keys.length; row++)
    if (keys[row] >= 0) next[hashAt(words, row, BUCKET_MULTIPLIER) >>> shift] += 2;
  const all = new Int32Array(2 * keys.length);
  let end = 0;
  const buckets = Array.from(next, (size, bucket) => all.subarray((next[bucket] = end), (end += size)));
  for (let row = 0; row < keys.length; row++) {
    if (!(keys[row] >= 0)) continue;
    const at = (next[hashAt(words, row, BUCKET_MULTIPLIER) >>> shift] += 2);
    all[at - 2] = row;
    all[at - 1] = hashAt(words, row, TAG_MULTIPLIER);
  }
  return buckets;
}

function isRising(keys: Float64Array): boolean {
  for (let row = 1; row < keys.length; row++) if (!(keys[row] > keys[row - 1])) return false;
  return true;
}

/** Visits, in no order, each row whose key an earlier row has. A negative or NaN key is like no other. */
export function forEachRepeat(keys: Float64Array, visit: (row: number, first: number) => void): void {
  if (isRising(keys)) return;
  let table = new Int32Array();
  for (const bucket of dealt(keys)) {
    const shift = Math.clz32(2 * bucket.length + 1);
    const last = -1 >>> shift;
    table = table.length > last ? table.fill(0, 0, last + 1) : new Int32Array(last + 1);
    for (let at = 1; at < bucket.length; at += 2) {
      const row = bucket[at - 1];
      let place = bucket[at] >>> shift;
      let known;
      while (
        (known = table[place]) > 0 &&
        (bucket[known] !== bucket[at] || keys[bucket[known - 1]] !== keys[row])
      )
        place = (place + 1) & last;
      if (known > 0) visit(row, bucket[known - 1]);
      else table[place] = at;
    }
  }
}
