// Finds the separator and the header from the first rows of a table.
import Papa from 'papaparse';
import type { TableOptions } from '../options';
import { cleanCell, isNumber, parseNumber } from './cells';

export type Delimiter = NonNullable<TableOptions['delimiter']>;

export interface Row {
  /** 1-based, counting blank rows. */
  number: number;
  cells: string[];
  hasOpenQuote: boolean;
}

const rowsToJudgeBy = 60;

/** The rows that are not blank, among the first `most`. */
export function splitRows(text: string, delimiter: Delimiter, most = 0): Row[] {
  const lines = text.replace(/\r\n?/g, '\n');
  // Papa Parse takes a quote after padding as text, and has no separator for a run of spaces.
  const tidy =
    delimiter === ' '
      ? lines.replace(/[ \t]+/g, ' ').replace(/^ | $/gm, '')
      : lines.replace(new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'gm'), '$1$2');
  const { data, errors } = Papa.parse<string[]>(tidy, { delimiter, newline: '\n', preview: most });
  const open = new Set(errors.map(({ row }) => row));
  return data
    .map((cells, index) => ({
      number: index + 1,
      cells: cells.map(cleanCell),
      hasOpenQuote: open.has(index),
    }))
    .filter(({ cells }) => cells.some(Boolean));
}

function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** Commas and spaces come last, since they also stand inside numbers and names. */
export function guessDelimiter(text: string): Delimiter {
  const declared = /^"?sep=([,;\t|])/i.exec(text);
  if (declared) return declared[1] as Delimiter;
  const candidates = (['\t', ';', ',', '|', ' '] as const).filter((delimiter) => text.includes(delimiter));
  const shares = candidates.map((delimiter) => {
    const rows = splitRows(text, delimiter, rowsToJudgeBy);
    const split = rows.filter(({ cells, hasOpenQuote }) => cells.length > 1 && !hasOpenQuote);
    // What separates the cells also separates the names above them.
    const firstSplit = rows.indexOf(split[0]);
    const lacksHeader =
      firstSplit > 0 && split[0].cells.some(isNumber) && rows[firstSplit - 1].cells.length === 1;
    const share = split.length / Math.max(1, rows.length);
    const isNamed = split.length > 1 && firstSplit + split.length === rows.length && !lacksHeader;
    return isNamed ? 1 : lacksHeader ? share * 0.75 : share;
  });
  const best = Math.max(...shares);
  return best > 0.5 ? (candidates[shares.findIndex((share) => share >= best * 0.9)] ?? ',') : ';';
}

const filledCount = ({ cells }: Row): number => cells.filter(Boolean).length;
const isText = (cell: string): boolean => parseNumber(cell) === undefined;
const isNote = ({ cells }: Row): boolean => /^(#\s|#.*[:=]|sep=)/i.test(cells.slice(0, 2).join(' '));

function isTitle([row, next, third]: Row[], usualCount: number): boolean {
  if (isNote(row)) return true;
  if (!next || !row.cells.some(isText)) return false;
  const filled = filledCount(row);
  const standsAboveNames =
    !next.cells.some(isNumber) && filledCount(next) > filled && third?.cells.some(isNumber);
  return (filled <= 2 && filled <= usualCount / 2) || Boolean(standsAboveNames);
}

function isHeader([{ cells }, ...below]: Row[]): boolean {
  if (cells.every((cell) => !cell || isText(cell)) || (cells[0] === '' && cells.length > 2)) return true;
  // A header may name pairs, people or dimensions by numbers.
  const numbers = cells.filter(isNumber);
  if (
    numbers.length > 2 &&
    numbers.every((cell, index) => cell === String(Number(numbers[0]) + index)) &&
    Number(numbers[0]) <= 1
  )
    return isText(cells[0]) || below.some((row) => row.cells.some((cell) => /[.,]/.test(cell)));
  const namesNumbers = (cell: string, column: number): boolean =>
    isText(cell) && below.length > 0 && below.every((row) => !isText(row.cells[column] ?? ''));
  return (
    /^(participant|subject|probe|photo|id)(.?id)?$/i.test(cells[0]) ||
    (isText(cells[0]) && cells.some(namesNumbers) && !numbers.some((cell) => /[.,]/.test(cell)))
  );
}

/** The index of the first row of the table proper, below any title, and whether that row is a header. */
export function findStart(allRows: Row[]): { index: number; isHeader: boolean } {
  const rows = allRows.slice(0, rowsToJudgeBy);
  const usualCount = commonest(rows.filter((row) => !isNote(row)).map(filledCount));
  const index = Math.max(
    0,
    rows.findIndex((_, at) => !isTitle(rows.slice(at), usualCount)),
  );
  return { index, isHeader: isHeader(rows.slice(index)) };
}
