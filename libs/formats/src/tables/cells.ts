import { unguarded } from '../csv';

export type DecimalMark = '.' | ',';

/** One name can be spelt two ways: macOS stores accents apart, and pasted text has non-breaking spaces. */
export function cleanCell(cell: string): string {
  return unguarded(cell.trim()).normalize().replaceAll('\u00a0', ' ');
}

export function isMissing(text: string): boolean {
  return /^(|na|n\/a|#n\/a|<na>|[+-]?nan|null|none|\.)$/i.test(text);
}

/** NaN for a missing value, and undefined for text that is no number. Either decimal mark, unless one is given. */
export function parseNumber(cell: string, mark?: DecimalMark): number | undefined {
  const text = cell.trim().replaceAll('−', '-');
  if (/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text))
    return mark && text.includes(mark === '.' ? ',' : '.') ? undefined : Number(text.replace(',', '.'));
  if (/^[+-]?inf(inity)?$/i.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  return isMissing(text) ? NaN : undefined;
}

export function isNumber(cell: string): boolean {
  return !Number.isNaN(parseNumber(cell) ?? NaN);
}

const truthWords = [
  /^(0([.,]0+)?|-1([.,]0+)?|f|n|d|no|false|falsch|faux|falso|diff|different|mismatch(ed)?|(non|no|not)(match(ed|ing)?|mated?|same|target)|impost[oe]r|negative)$/,
  /^(\+?1([.,]0+)?|t|y|s|yes|true|wahr|vrai|verdadero|same|match(ed|ing)?|mated?|target|genuine|positive)$/,
];

/** 1 for a match pair, 0 for a non-match pair, -1 for any other text. */
export function parseTruth(cell: string): number {
  const word = cell.toLowerCase().replace(/(?<=[a-z])[\s_-]+/g, '');
  return truthWords.findIndex((words) => words.test(word));
}

/** Whether a cell holds a value that the user typed: in any letter case, or as the same number. */
export function cellIs(cell: string, value: string): boolean {
  const wanted = cleanCell(value);
  if (cell.toLowerCase() === wanted.toLowerCase()) return true;
  const plainNumber = /^[+-]?(0|[1-9]\d{0,14})([.,]\d+)?$/;
  return plainNumber.test(cell) && plainNumber.test(wanted) && parseNumber(cell) === parseNumber(wanted);
}

/** For messages: a few values, none of them long. */
export function quoted(values: readonly string[], most = 12): string {
  const shown = values
    .slice(0, most)
    .map((value) => JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value));
  return shown.join(', ') + (values.length > most ? ` and ${values.length - most} more` : '');
}
