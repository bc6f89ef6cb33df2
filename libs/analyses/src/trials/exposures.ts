import type { Labels } from '@likeness/formats/data';
import { median } from 'd3-array';

/** A measured exposure misses the designed one by a frame or two, which makes no new condition. */
const SAME_EXPOSURE = 1.1;

/** Groups exposure times that lie within 10% of a neighbour, and names each group by its median. */
export function exposureLabels(exposureMs: Float64Array): Labels {
  const sorted = exposureMs.filter(Number.isFinite).sort();
  const names = ['unlimited'];
  const codeOf = new Map<number, number>();
  let start = 0;
  sorted.forEach((exposure, place) => {
    codeOf.set(exposure, names.length);
    if (sorted[place + 1] <= Math.max(exposure, exposure * SAME_EXPOSURE)) return;
    const ms = Number((median(sorted.subarray(start, place + 1)) as number).toPrecision(3));
    names.push(ms < 1000 ? `${ms} ms` : `${ms / 1000} s`);
    start = place + 1;
  });
  return {
    names,
    codes: new Int32Array(exposureMs.length).map((_, row) => codeOf.get(exposureMs[row]) ?? 0),
  };
}
