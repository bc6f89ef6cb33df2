// The loops that touch every score. Arrays are padded, so a vector may run past the last element.
export { markFailures, orientFloat32, orientFloat64 } from './orient';
export { gatherClass, widenRange } from './gather';
export { radixSort } from './radix-sort';
export { countNonMatches, findSlots, indexBoundaries } from './slots';
export { addPlacements, addResampled, pickToWeigh } from './identities';

export function allocate(bytes: f64): usize {
  // The runtime's own allocator stops at 1 GB a block.
  const start = (<usize>memory.size()) << 16;
  return memory.grow(<i32>Math.ceil((bytes + 256) / 65536)) < 0 ? 0 : start;
}
