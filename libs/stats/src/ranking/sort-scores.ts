import { Kernel } from './kernel';

/** All the parts' values in one ascending array. None may be NaN. */
export function sortScores(parts: Float64Array[]): Float64Array {
  const count = parts.reduce((sum, part) => sum + part.length, 0);
  const kernel = new Kernel();
  const [values, spare] = [kernel.allocate(Float64Array, count), kernel.allocate(Float64Array, count)];
  const unsorted = values.view();
  let filled = 0;
  for (const part of parts) {
    unsorted.set(part, filled);
    filled += part.length;
  }
  return kernel.run.radixSort(values.at, spare.at, count) >>> 0 === values.at ? unsorted : spare.view();
}
