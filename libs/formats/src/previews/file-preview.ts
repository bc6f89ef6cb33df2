import type { InputFile } from '../data';
import { FormatError } from '../errors';
import type { TableOptions } from '../options';
import { readBeeHeader } from '../scores/bee';
import { type FileKind, kindOf } from '../scores/file-kind';
import { readNpyHeader } from '../scores/npy';
import { readPhotoList, looksLikePhoto } from '../scores/photo-list';
import { isMostlyNumbers, sampleOf } from '../tables/numbers';
import { openTable } from '../tables/open-table';

export interface ValueCount {
  value: string;
  count: number;
}

export interface FilePreview {
  name: string;
  kind: FileKind | 'mask' | 'unreadable';
  /** Rows and columns, where a header gives them or the whole file has been seen. */
  shape: [number, number] | null;
  header: string[];
  rows: string[][];
  /** Judged on the first rows. `values` is null where there are too many to choose from. */
  columns: { name: string; numeric: boolean; values: ValueCount[] | null }[];
}

export interface Problem {
  message: string;
  remedy: string;
}

export const shownRows = 12;
const [mostColumns, mostValues] = [400, 24];

export function problemOf(error: unknown): Problem {
  if (error instanceof FormatError) return { message: error.message, remedy: error.remedy };
  throw error;
}

export function valueCounts(cells: Iterable<string>): ValueCount[] | null {
  const counts = new Map<string, number>();
  for (const cell of cells)
    if (cell !== '' && counts.set(cell, (counts.get(cell) ?? 0) + 1).size > mostValues) return null;
  return [...counts]
    .map(([value, count]) => ({ value, count }))
    .sort((a, b) => a.value.localeCompare(b.value, 'en', { numeric: true }));
}

async function contentOf(file: InputFile, options: TableOptions | undefined): Promise<Partial<FilePreview>> {
  const kind = await kindOf(file);
  if (kind === 'lfw-pairs') return { kind };
  if (kind === 'bee' || kind === 'npy') {
    const header = await (kind === 'bee' ? readBeeHeader : readNpyHeader)(file);
    return {
      kind: 'isMask' in header && header.isMask ? 'mask' : kind,
      shape: [header.rows, header.columns],
    };
  }
  if (kind === 'sigset') {
    const { names, identities } = await readPhotoList(file);
    const rows = identities.slice(0, shownRows).map((identity, row) => [names?.[row] ?? '', identity]);
    return { kind, shape: [identities.length, 2], header: ['photo', 'identity'], rows };
  }
  const opened = await openTable(file, options);
  // Only a matrix has photos along its top. In a list they are the first row.
  const isBareList = opened.header.length <= 2 && opened.header.some(looksLikePhoto);
  const table = isBareList ? await openTable(file, { ...options, headerRow: 0 }) : opened;
  const header = table.header.slice(0, mostColumns);
  return {
    kind,
    shape: table.isComplete ? [table.rows.length, table.header.length] : null,
    header,
    rows: table.rows
      .slice(0, shownRows)
      .map((cells) => cells.slice(0, mostColumns).map((cell) => cell.slice(0, 200))),
    columns: header.map((name, column) => ({
      name,
      numeric: isMostlyNumbers(sampleOf(table, column)),
      values: valueCounts(sampleOf(table, column)),
    })),
  };
}

/** A file that cannot be read is only marked so: reading the result says why. */
export async function previewFiles(
  files: readonly InputFile[],
  options: TableOptions | undefined,
): Promise<FilePreview[]> {
  const previews: FilePreview[] = [];
  for (const file of files) {
    const content = await contentOf(file, options).catch((error: unknown) => problemOf(error) && {});
    previews.push({
      name: file.name,
      kind: 'unreadable',
      shape: null,
      header: [],
      rows: [],
      columns: [],
      ...content,
    });
  }
  return previews;
}
