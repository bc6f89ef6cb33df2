// A fine, even grid of cells over the scores. All the scores in a cell that holds no boundary share a slot, so one
// look at a table deals with them. Only the rest need the search in slots.ts.

/** A cell's 16-bit count stops here, and starts here if the cell holds a boundary. */
const FULL: u16 = 0xffff;

function siftOne(score: usize, cell: usize, counts: usize, kept: usize): usize {
  const at = counts + (load<u32>(cell) << 1);
  const next = <u32>load<u16>(at) + 1;
  const isFull = next >> 16;
  store<u16>(at, next - isFull);
  store<u64>(kept, load<u64>(score));
  return kept + (isFull << 3);
}

export function clearCells(boundaryCells: usize, boundaries: usize, counts: usize, cells: usize): void {
  memory.fill(counts, 0, cells << 1);
  for (let i: usize = 0; i < boundaries; i++)
    store<u16>(counts + (load<u32>(boundaryCells + (i << 2)) << 1), FULL);
}

/** Counts the scores in their cells. Those whose cell is full move to the front, and their number is returned. */
export function sift(scores: usize, cells: usize, count: usize, counts: usize): usize {
  const start = scores;
  const end = cells + (count << 2);
  let kept = scores;
  for (; cells + 16 <= end; cells += 16, scores += 32) {
    kept = inline.always(siftOne(scores, cells, counts, kept));
    kept = inline.always(siftOne(scores + 8, cells + 4, counts, kept));
    kept = inline.always(siftOne(scores + 16, cells + 8, counts, kept));
    kept = inline.always(siftOne(scores + 24, cells + 12, counts, kept));
  }
  for (; cells < end; cells += 4, scores += 8) kept = siftOne(scores, cells, counts, kept);
  return (kept - start) >> 3;
}

/** Adds the counts of the cells between boundaries to their slots. `boundaryCells` ends with the number of cells. */
export function drainCells(boundaryCells: usize, boundaries: usize, counts: usize, bySlot: usize): void {
  for (let i: usize = 0, cell: u32 = 0; i <= boundaries; i++) {
    const next = load<u32>(boundaryCells + (i << 2));
    let sum = load<u32>(bySlot + (i << 3));
    for (; cell < next; cell++) sum += load<u16>(counts + (cell << 1));
    store<u32>(bySlot + (i << 3), sum);
    cell = next + 1;
  }
}
