import type { InputFile, PairMatrix, PhotoList, ScoreTable } from '../data';
import { FormatError } from '../errors';
import type { Columns } from '../tables/columns';
import type { Table } from '../tables/open-table';
import { type Grid, readTableGrid } from './grid';
import { algorithmOf, type Reading } from './inputs';
import { oneSpelling } from './one-spelling';
import { readMask } from './mask';
import { filledTexts, photoListOf, photosAt, placesIn, readPhotoList } from './photo-list';
import { cellsAt } from './regions';

export function checkLength(file: InputFile, found: number, expected: number, what: string, hint = ''): void {
  if (found !== expected)
    throw new FormatError(
      { file: file.name },
      `it lists ${found}, but there are ${expected} ${what}`,
      `Give the list that belongs to them, in the same order.${hint}`,
    );
}

/** Labels that name people cannot say that the rows and columns are the same photos, but symmetry does. */
function comparesPhotosWithThemselves(
  { rows, columns, values }: Grid,
  probes: PhotoList,
  targets: PhotoList,
): boolean {
  const { identities } = probes;
  if (rows !== columns || (probes.names && targets.names) || new Set(identities).size === rows) return false;
  if (identities.some((identity, index) => identity !== targets.identities[index])) return false;
  const corner = Math.min(rows, 32);
  const cells = Array.from({ length: corner }, (_, row) => cellsAt(values, row * columns, corner));
  const size = Math.max(
    ...cells.flatMap((row) => [...row].filter((cell) => Math.abs(cell) < 1e30).map(Math.abs)),
  );
  return cells.every((row, i) => row.every((cell, j) => !(Math.abs(cell - cells[j][i]) > size * 1e-5)));
}

export function numberedPhotos(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `photo ${index + 1}`);
}

async function matrixOf(
  grid: Grid,
  reading: Reading,
  probes?: PhotoList,
  targets?: PhotoList,
): Promise<ScoreTable> {
  const { files, scratch, warnings } = reading;
  const { rows, columns, values, direction, failureCodes } = grid;
  if (probes && targets && !files.mask) {
    const spelt = oneSpelling([...probes.identities, ...targets.identities], files.scores.name, warnings);
    for (const list of [probes, targets]) list.identities = list.identities.map(spelt);
  }
  const pairs: PairMatrix = { layout: 'matrix', rows, columns, ...(probes && { probes, targets }) };
  if (probes && targets && comparesPhotosWithThemselves(grid, probes, targets)) {
    probes.names = targets.names = probes.names ?? targets.names ?? numberedPhotos(rows);
    warnings.push(
      `${files.scores.name}: the matrix is symmetric, so its diagonal compares each photo with itself and is left out.`,
    );
  }
  if (files.mask) pairs.mask = await readMask(files.mask, pairs, scratch);
  return { pairs, algorithms: [algorithmOf(reading, values, { direction, failureCodes })] };
}

export async function readMatrix(grid: Grid, reading: Reading): Promise<ScoreTable> {
  const { scores, probes, targets, mask } = reading.files;
  if (mask && !probes && !targets) return matrixOf(grid, reading);
  if (!probes || !targets) {
    const named = grid.listNames
      ? ` Its header names "${grid.listNames[0]}" and "${grid.listNames[1]}".`
      : '';
    const remedy = `Give both its lists (--probes and --targets) or its mask (--mask); if it holds embeddings, give their photos (--photos).${named}`;
    throw new FormatError(
      { file: scores.name },
      `nothing says which cells of this ${grid.rows} × ${grid.columns} matrix are match pairs`,
      remedy,
    );
  }
  const [probeList, targetList] = [await readPhotoList(probes), await readPhotoList(targets)];
  const hint =
    probeList.identities.length === grid.columns ? ' Rows are probes: the two lists may be swapped.' : '';
  checkLength(probes, probeList.identities.length, grid.rows, `rows in ${scores.name}`, hint);
  checkLength(targets, targetList.identities.length, grid.columns, `columns in ${scores.name}`);
  return matrixOf(grid, reading, probeList, targetList);
}

export async function readLabelledMatrix(table: Table, reading: Reading): Promise<ScoreTable> {
  const grid = await readTableGrid(table, [0], reading);
  if (!table.header.includes(grid.labels?.cell(grid.rows - 1, 0) ?? '')) grid.labels?.refuseTotals(0);
  const side = async (labels: string[], file?: InputFile): Promise<PhotoList> => {
    if (!file) return photoListOf(table.file, labels);
    const list = await readPhotoList(file);
    return photosAt(list, placesIn(list, file, labels));
  };
  const { probes, targets } = reading.files;
  return matrixOf(
    grid,
    reading,
    await side(filledTexts(grid.labels as Columns, 0), probes),
    await side(table.header.slice(1), targets),
  );
}
