// Sums over blocks of a symmetric table of i32, which is kept as its lower triangle.
// A member is two u32: four times a row's number, and the address where that row starts.
// A group is the addresses of its first member and past its last (u32), then a weight (f64).

function blockSum(a: usize, b: usize): f64 {
  const first = load<u32>(b);
  const end = load<u32>(b, 4);
  let sum: i64 = 0;
  for (let i = load<u32>(a); i < load<u32>(a, 4); i += 8) {
    const column = load<u32>(i);
    const row = load<u32>(i, 4);
    // Of a cell and its mirror image, the one in the lower triangle has the higher address.
    for (let j = first; j < end; j += 8) sum += load<i32>(max(row + load<u32>(j), load<u32>(j, 4) + column));
  }
  return <f64>sum * (load<f64>(a, 8) * load<f64>(b, 8));
}

/** out (f64) = the weighted sum for each group of a with each group of b. */
export function sumBlocks(a: usize, aGroups: usize, b: usize, bGroups: usize, out: usize): void {
  for (let i: usize = 0; i < aGroups; i++)
    sumRow(a + 16 * i, b, a === b ? i + 1 : bGroups, out + 8 * i * bGroups);
  if (a !== b) return;
  for (let i: usize = 0; i < aGroups; i++) {
    for (let j: usize = 0; j < i; j++)
      store<f64>(out + 8 * (j * aGroups + i), load<f64>(out + 8 * (i * aGroups + j)));
  }
}

function sumRow(group: usize, others: usize, count: usize, out: usize): void {
  for (let j: usize = 0; j < count; j++)
    store<f64>(out + 8 * j, inline.always(blockSum(group, others + 16 * j)));
}

/** out (f64) = the weighted sum for each group with itself. */
export function sumOwnBlocks(groups: usize, count: usize, out: usize): void {
  for (let i: usize = 0; i < count; i++) sumRow(groups + 16 * i, groups + 16 * i, 1, out + 8 * i);
}
