// Workbooks and JSON become CSV, so that one reader serves every table.
import { type Cell, csvLine } from '../csv';
import type { InputFile } from '../data';
import { FormatError } from '../errors';
import { readWhole } from './bytes';
import { quoted } from './cells';
import { findColumn } from './header';
import { limits, refuseAbove } from './limits';
import { readJson } from './text';

/** The named sheet, or else the one with the most rows, since notes often come first. */
export async function workbookAsCsv(
  file: InputFile,
  name?: string,
): Promise<{ csv: string; warnings: string[] }> {
  const bytes = await readWhole(file);
  const damaged = (error: unknown): never => {
    if (error instanceof FormatError) throw error;
    const remedy = 'Save it again as .xlsx or CSV. If it is a zip archive, unpack it.';
    throw new FormatError({ file: file.name }, 'it is damaged, or is not an Excel workbook', remedy);
  };
  const { checkArchive } = await import('./check-archive');
  await checkArchive(file, bytes).catch(damaged);
  const { default: readSheets } = await import('read-excel-file/node');
  const sheets = (await readSheets(bytes).catch(damaged)).filter(({ data }) => data.length > 0);
  if (name === undefined) sheets.sort((a, b) => b.data.length - a.data.length);
  const names = sheets.map(({ sheet }) => sheet);
  const chosen = sheets[name === undefined ? 0 : findColumn(names, name)];
  if (!chosen) {
    const problem = name === undefined ? 'it is empty' : `it has no sheet "${name}", only ${quoted(names)}`;
    throw new FormatError({ file: file.name }, problem, 'Choose a sheet that holds the table.');
  }
  const lines = chosen.data.map((row) =>
    csvLine(row.map((cell) => (cell instanceof Date ? cell.toJSON() : (cell as Cell)))),
  );
  const passedOver = name === undefined && names.length > 1;
  const warning = `${file.name}: read the sheet "${chosen.sheet}" and not ${quoted(names.slice(1))}.`;
  return { csv: lines.join(''), warnings: passedOver ? [warning] : [] };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A list of records, as jsPsych saves them. Nested values stay JSON, as they do in its own CSV. */
export async function jsonAsCsv(file: InputFile): Promise<string> {
  const json = await readJson(file);
  const list = isRecord(json) ? (json.trials ?? json.data) : json;
  const records = Array.isArray(list) ? list.flat() : [];
  if (records.length === 0 || !records.every(isRecord))
    throw new FormatError(
      { file: file.name },
      'it is not a list of records',
      'Export one JSON object per row.',
    );
  const header = [...new Set(records.flatMap(Object.keys))];
  refuseAbove(file, header.length * records.length, limits.wholeFileBytes, 'cells');
  const cellOf = (record: Record<string, unknown>, key: string): Cell => {
    const value = Object.hasOwn(record, key) ? record[key] : undefined;
    return typeof value === 'object' ? JSON.stringify(value) : (value as Cell);
  };
  return (
    csvLine(header) + records.map((record) => csvLine(header.map((key) => cellOf(record, key)))).join('')
  );
}
