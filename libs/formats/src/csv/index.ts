// Nothing here needs Node, so the dashboard uses it too.
export type Cell = string | number | boolean | null | undefined;

// A spreadsheet runs a cell that starts like this as a formula, unless an apostrophe comes first.
const formulaLike = /^'*[=+\-@\t\r]/;

export function csvCell(cell: Cell): string {
  if (cell == null || Number.isNaN(cell)) return '';
  if (typeof cell !== 'string') return String(cell);
  const text = formulaLike.test(cell) ? `'${cell}` : cell;
  return /[",;|\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Takes off the apostrophe that `csvCell` puts before text that looks like a formula. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && formulaLike.test(cell) ? cell.slice(1) : cell;
}

export function csvLine(cells: readonly Cell[]): string {
  return `${cells.map(csvCell).join(',')}\n`;
}

export function toCsv(header: readonly string[], rows: Iterable<readonly Cell[]>): string {
  return csvLine(header) + Array.from(rows, csvLine).join('');
}
