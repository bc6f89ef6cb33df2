import { toCsv as csvOf, type Cell } from '@likeness/formats/csv';

export type { Cell };

export interface Table {
  columns: readonly string[];
  rows: readonly (readonly Cell[])[];
}

/** Numbers keep their full precision. Text that a spreadsheet would run as a formula gets an apostrophe. */
export function toCsv({ columns, rows }: Table): string {
  return csvOf(columns, rows);
}

/** Simulated numbers stay marked after they have left the page. */
export function markedSimulated({ columns, rows }: Table): Table {
  return { columns: [...columns, 'simulated'], rows: rows.map((row) => [...row, true]) };
}
