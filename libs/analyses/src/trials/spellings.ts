import type { Labels } from '@likeness/formats/data';
import { ascending, least } from 'd3-array';
import { valueKey } from '../scores';

/** Puts each value under its commonest spelling. */
export function oneSpelling(labels: Labels): Labels {
  const { names, codes } = labels;
  const spellings = Map.groupBy(names.keys(), (code) => valueKey(names[code]));
  if (spellings.size === names.length) return labels;
  const uses = new Int32Array(names.length);
  for (const code of codes) if (code >= 0) uses[code]++;
  const chosen = new Int32Array(names.length);
  for (const own of spellings.values()) {
    const commonest = least(own, (a, b) => uses[b] - uses[a] || ascending(names[a], names[b])) as number;
    for (const code of own) chosen[code] = commonest;
  }
  return { names, codes: codes.map((code) => (code < 0 ? code : chosen[code])) };
}
