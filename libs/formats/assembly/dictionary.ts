// The distinct texts of every column, each numbered in its column in order of appearance.
import { hashOf, tailOf } from './hash';

/** The texts, each followed by a zero byte. */
export let text: usize = heap.alloc(4096);
export let textBytes: usize = 0;
let textCapacity: usize = 4096;

/** 16 bytes a text: its column, its code, its place in `text` and its length. */
export let entries: usize = heap.alloc(512 * 16);
export let entryCount: u32 = 0;

/** 8 bytes a slot: a hash, and an entry's index plus one. At most half are full. */
let slots: usize = heap.alloc(1024 * 8);
let slotMask: u32 = 1023;

function moved(from: usize, used: usize, capacity: usize): usize {
  const to = heap.alloc(capacity);
  memory.copy(to, from, used);
  return to;
}

function doubleSlots(): void {
  const mask = slotMask * 2 + 1;
  const larger = heap.alloc((mask + 1) << 3);
  for (let index: u32 = 0; index <= slotMask; index++) {
    const slot = load<u64>(slots + (index << 3));
    if (slot === 0) continue;
    let place = (<u32>slot) & mask;
    while (load<u64>(larger + (place << 3)) !== 0) place = (place + 1) & mask;
    store<u64>(larger + (place << 3), slot);
  }
  slots = larger;
  slotMask = mask;
  entries = moved(entries, entryCount << 4, (mask + 1) << 3);
}

function add(slot: usize, hash: u32, column: u32, counter: usize, start: usize, length: usize): i32 {
  if (textBytes + length + 16 > textCapacity) {
    textCapacity = textCapacity * 2 + length;
    text = moved(text, textBytes, textCapacity);
  }
  const code = load<i32>(counter);
  store<i32>(counter, code + 1);
  v128.store(entries + (entryCount << 4), i32x4(column, code, <i32>textBytes, <i32>length));
  memory.copy(text + textBytes, start, length);
  textBytes += length + 1;
  store<u32>(slot, hash);
  store<u32>(slot, ++entryCount, 4);
  if (entryCount * 2 > slotMask) doubleSlots();
  return code;
}

/** `counter` points at the number of texts that the column has so far. */
export function codeOf(column: u32, counter: usize, start: usize, length: usize): i32 {
  const last = (length - 1) & ~7;
  const hash = <u32>(inline.always(hashOf(column, start, length)) >> 32);
  let place = hash;
  while (true) {
    const slot = slots + ((place++ & slotMask) << 3);
    const index = load<u32>(slot, 4);
    if (index === 0) return add(slot, hash, column, counter, start, length);
    if (load<u32>(slot) !== hash) continue;
    const entry = entries + ((index - 1) << 4);
    if (load<u32>(entry) !== column || load<usize>(entry, 12) !== length) continue;
    const known = text + load<usize>(entry, 8);
    let at: usize = 0;
    while (at < last && load<u64>(known + at) === load<u64>(start + at)) at += 8;
    if (at === last && inline.always(tailOf(known, length)) === inline.always(tailOf(start, length)))
      return load<i32>(entry, 4);
  }
}
