import { isMissing } from '../tables/cells';

/** The items of a cell that PsychoPy or jsPsych wrote as a list, such as ['z'], or as a record, such as {"Q0":3}. */
export function itemsOf(cell: string): string[] {
  if (!/^\[.*\]$|^\{".*\}$/s.test(cell)) return [cell];
  const tokens = cell.slice(1, -1).match(/"(?:[^"\\]|\\.)*"|'[^']*'|[^\s,:]+/g) ?? [];
  const items = cell.startsWith('{') ? tokens.filter((_, index) => index % 2 === 1) : tokens;
  return items.map((item) => (/^["']/.test(item) ? item.slice(1, -1).replace(/\\(.)/g, '$1') : item));
}

/** Where several keys were logged, the first is the response. Empty where there was none. */
export function responseIn(cell: string): string {
  const [first = ''] = itemsOf(cell);
  return isMissing(first) ? '' : first;
}
