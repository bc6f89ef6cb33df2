// Only this folder loads zod. The readers import its types alone, so that a command starts quickly.
export * from './options-file';
export * from './score-options';
export type { ColumnChoice, RowFilter, TableOptions } from './table-options';
export * from './trial-mapping';
