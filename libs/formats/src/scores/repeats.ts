import { rowsWhere } from '../tables/labels';

/** Of the two words of each float64. The high bits are the best mixed. */
function hashAt(words: Int32Array, row: number, multiplier: number): number {
  const mixed = Math.imul(words[2 * row], multiplier) ^ words[2 * row + 1];
  return Math.imul(mixed ^ (mixed >>> 15), multiplier);
}

/** Every row whose key recurs, and a few others. A small table of bits finds them far sooner than a sort would. */
function suspectRows(keys: Float64Array, words: Int32Array): Int32Array {
  const shift = Math.max(2, Math.clz32(keys.length) - 3);
  // Each place has a bit for being reached once, and the next for being reached again.
  const reached = new Uint8Array(2 ** (30 - shift));
  for (let row = 0; row < keys.length; row++) {
    const place = hashAt(words, row, 0x9e3779b1) >>> shift;
    const once = 1 << (2 * (place & 3));
    reached[place >>> 2] |= once | ((reached[place >>> 2] & once) << 1);
  }
  return rowsWhere(keys.length, (row) => {
    const place = hashAt(words, row, 0x9e3779b1) >>> shift;
    return (reached[place >>> 2] & (2 << (2 * (place & 3)))) !== 0 && keys[row] >= 0;
  });
}

/** Visits, in order, each row whose key an earlier row has. A negative or NaN key is like no other. */
export function forEachRepeat(keys: Float64Array, visit: (row: number, first: number) => void): void {
  const words = new Int32Array(keys.buffer, keys.byteOffset, 2 * keys.length);
  const suspects = suspectRows(keys, words);
  const shift = Math.clz32(2 * suspects.length + 1);
  const firstRows = new Int32Array(2 ** (32 - shift)).fill(-1);
  for (let i = 0; i < suspects.length; i++) {
    const row = suspects[i];
    let place = hashAt(words, row, 0x85ebca6b) >>> shift;
    while (firstRows[place] >= 0 && keys[firstRows[place]] !== keys[row]) place = (place + 1) & (firstRows.length - 1);
    if (firstRows[place] < 0) firstRows[place] = row;
    else visit(row, firstRows[place]);
  }
}
