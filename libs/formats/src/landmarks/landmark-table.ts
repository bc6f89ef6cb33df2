import type { Point } from '../data';
import { FormatError } from '../errors';
import { findColumn, type Table } from '../tables';
import { NumberReader } from '../tables/numbers';
import { type NamedLandmarks, withScheme } from './identify-scheme';

export function photoColumn({ header }: Table): number {
  return findColumn(
    header,
    'photo',
    'file',
    'filename',
    'file_name',
    'image',
    'image_name',
    'image_id',
    'path',
  );
}

/** Pairs such as x0 and y0, x_0 and y_0, or nose_x and nose_y: in order of their numbers, or else as listed. */
function coordinateColumns({ header }: Table): [x: number, y: number][] {
  const names = header.map((name) => name.toLowerCase());
  const columns = new Map(names.map((name, column) => [name, column]));
  const numberIn = (column: number): number => Number(/\d+/.exec(names[column])?.[0]);
  return names
    .flatMap((name, x): [number, number][] => {
      const y = columns.get(name.replace(/^x(?=[\s_.\d])|(?<=[\s_.\d])x$/, 'y')) ?? x;
      return y === x ? [] : [[x, y]];
    })
    .sort(([first], [second]) => numberIn(first) - numberIn(second) || first - second);
}

/** Reads one column's coordinates, by row. */
function coordinatesIn(table: Table, column: number): (row: number) => number {
  const reader = new NumberReader(table, column);
  return (row) => {
    const cell = table.rows[row][column];
    const value = reader.read(cell, () => table.rowNumbers[row]);
    if (Number.isFinite(value)) return value;
    const place = { file: table.file.name, row: table.rowNumbers[row], column: table.header[column] };
    throw new FormatError(place, `"${cell}" is not a number.`, 'Give every point its number, x and y.');
  };
}

/** A table with a row a point or a row a face. Null if it has no columns of coordinates. */
export function landmarksInTable(table: Table): NamedLandmarks[] | null {
  const isBare = table.header.length === 2 && table.header[0] === 'column 1';
  const [x, y] = isBare ? [0, 1] : [findColumn(table.header, 'x'), findColumn(table.header, 'y')];
  if (x >= 0 && y >= 0) return fromRowsOfPoints(table, x, y);
  if (x >= 0 || y >= 0) {
    throw new FormatError(
      { file: table.file.name },
      `it has no column "${x < 0 ? 'x' : 'y'}".`,
      'Give both x and y.',
    );
  }
  const pairs = coordinateColumns(table);
  if (pairs.length < 3) return null;
  const photo = photoColumn(table);
  const readers = pairs.map((pair) => pair.map((column) => coordinatesIn(table, column)));
  return table.rows.map((cells, row) => {
    const points = readers.map(([xAt, yAt]): Point => [xAt(row), yAt(row)]);
    const landmarks = withScheme(points, { file: table.file.name, row: table.rowNumbers[row] });
    return { photo: cells[photo] ?? null, landmarks };
  });
}

function fromRowsOfPoints(table: Table, x: number, y: number): NamedLandmarks[] {
  const [photoAt, pointAt] = [photoColumn(table), findColumn(table.header, 'point', 'landmark', 'index')];
  const rowsOf = new Map<string | null, number[]>();
  table.rows.forEach((cells, row) => {
    const photo = cells[photoAt] ?? null;
    if (!rowsOf.get(photo)?.push(row)) rowsOf.set(photo, [row]);
  });
  const label = (row: number): string => table.rows[row][pointAt] ?? String(row);
  const [xAt, yAt] = [x, y].map((column) => coordinatesIn(table, column));
  return [...rowsOf].map(([photo, rows]) => {
    rows.sort(
      (first, second) =>
        Number(label(first)) - Number(label(second)) ||
        label(first).localeCompare(label(second), 'en', { numeric: true }),
    );
    const repeat = rows.find((row, i) => i > 0 && label(row) === label(rows[i - 1]));
    const place = { file: table.file.name, row: table.rowNumbers[repeat ?? rows[0]] };
    if (repeat !== undefined) {
      throw new FormatError(
        place,
        `point ${label(repeat)} is given twice.`,
        'Give each point of a photo once.',
      );
    }
    const points = rows.map((row): Point => [xAt(row), yAt(row)]);
    return { photo, landmarks: withScheme(points, place) };
  });
}
