import Papa from 'papaparse';

export type Cell = string | number | boolean | null | undefined;

export interface Table {
  columns: readonly string[];
  rows: readonly (readonly Cell[])[];
}

/** Numbers keep their full precision. Text that a spreadsheet would run as a formula gets an apostrophe. */
export function toCsv({ columns, rows }: Table): string {
  const text = Papa.unparse([columns, ...rows], { escapeFormulae: /^[=+\-@\t\r]/, newline: '\n' });
  return `${text}\n`;
}

/** Simulated numbers stay marked after they have left the page. */
export function markedSimulated({ columns, rows }: Table): Table {
  return { columns: [...columns, 'simulated'], rows: rows.map((row) => [...row, true]) };
}
