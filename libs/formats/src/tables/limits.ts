import type { InputFile } from '../data';
import { FormatError } from '../errors';

export const limits = {
  rows: 500_000_000,
  columns: 200_000,
  rowBytes: 16 * 2 ** 20,
  /** Distinct texts in all the columns of one table; a JavaScript Map holds no more. */
  distinctLabels: 16_000_000,
  labelBytes: 500 * 2 ** 20,
  /** Files that are read whole: workbooks, JSON, sigsets and small tables. */
  wholeFileBytes: 256 * 2 ** 20,
  /** After gzip is undone. */
  fileBytes: 2 ** 38,
  matrixCells: 2 ** 35,
  embeddingValues: 120_000_000,
  trials: 50_000_000,
} as const;

export function refuseAbove(
  file: InputFile,
  amount: number,
  limit: number,
  unit: string,
  remedy = 'Check that it is the right file, or split it.',
): void {
  if (amount <= limit) return;
  const problem = `it has more than the limit of ${limit.toLocaleString('en')} ${unit}`;
  throw new FormatError({ file: file.name }, problem, remedy);
}

export function refuseManyNames(file: InputFile, names: number): void {
  const remedy = 'If a column gives each pair a name of its own, remove it. Otherwise split the file.';
  refuseAbove(file, names, limits.distinctLabels, 'distinct names', remedy);
}
