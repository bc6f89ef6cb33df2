import type { Labels } from '../data';
import { FormatError } from '../errors';
import type { RowFilter } from '../options';
import { cellIs, isMissing, parseTruth, quoted } from './cells';
import { chosenColumns } from './header';
import { Dictionary, labelAt, labelsAt, recoded, rowsWhere } from './labels';
import { NumberReader } from './numbers';
import type { Table } from './open-table';
import { scanColumns } from './scan-columns';
import type { ColumnRequest } from './scanner';

/** Below this, starting a thread takes longer than it saves. */
const twoCoreBytes = 48 * 2 ** 20;

/** Whole columns of a table, by their index in its header. */
export class Columns {
  constructor(
    readonly table: Table,
    readonly count: number,
    private readonly labelColumns: Map<number, Labels>,
    private readonly numberColumns: Map<number, Float64Array>,
    readonly rowNumber: (row: number) => number,
    private readonly missingWords?: readonly string[],
  ) {}

  labels(column: number): Labels {
    return this.labelColumns.get(column) as Labels;
  }

  numbers(column: number): Float64Array {
    const reader = new NumberReader(this.table, column, this.missingWords);
    return (
      this.numberColumns.get(column) ??
      this.lookUp([column], Float64Array, NaN, (name, row) => reader.read(name, () => this.rowNumber(row())))
    );
  }

  /** Several columns, of which each row fills one, as one. */
  merged(columns: readonly number[]): Labels {
    if (columns.length === 1) return this.labels(columns[0]);
    const dictionary = new Dictionary();
    const codes = new Int32Array(this.count).fill(-1);
    for (const column of columns)
      recoded(this.labels(column), dictionary).codes.forEach((code, row) => {
        if (code < 0) return;
        if (codes[row] >= 0 && codes[row] !== code) {
          const names = quoted(columns.map((index) => this.table.header[index]));
          throw this.error(
            row,
            column,
            `more than one of ${names} is filled`,
            'Merge only columns of which each row fills one.',
          );
        }
        codes[row] = code;
      });
    return { names: dictionary.names, codes };
  }

  /** Interprets each distinct text once. `row` finds where it first stands, for messages. */
  lookUp<T extends Float64Array | Int8Array>(
    columns: readonly number[],
    Values: new (length: number) => T,
    empty: number,
    interpret: (name: string, row: () => number) => number,
  ): T {
    const { names, codes } = this.merged(columns);
    const lookup = new Values(names.length + 1);
    lookup[0] = empty;
    names.forEach((name, code) => (lookup[code + 1] = interpret(name, () => codes.indexOf(code))));
    const values = new Values(codes.length);
    for (let row = 0; row < codes.length; row++) values[row] = lookup[codes[row] + 1];
    return values;
  }

  /** 1 for a match pair, 0 for a non-match pair, -1 where the cell is empty. */
  truth(columns: readonly number[], value: string | undefined): Int8Array {
    const { names } = this.merged(columns);
    const place = { file: this.table.file.name, column: this.table.header[columns[0]] };
    if (
      value !== undefined &&
      this.table.isComplete &&
      !names.some((name) => cellIs(name, value)) &&
      parseTruth(value) < 0
    )
      throw new FormatError(
        place,
        `no row has "${value}", only ${quoted(names)}`,
        'Name the value that marks a match pair.',
      );
    return this.lookUp(columns, Int8Array, -1, (name, row) => {
      if (value !== undefined && cellIs(name, value)) return 1;
      if (isMissing(name) && name.toLowerCase() !== 'none') return -1;
      if (value !== undefined)
        return Number(parseTruth(value) >= 0 && parseTruth(value) === parseTruth(name));
      if (parseTruth(name) >= 0) return parseTruth(name);
      const remedy = `Use 1 and 0, or yes and no; or name the value that marks a match pair (--truth ${place.column}=VALUE).`;
      throw this.error(
        row(),
        columns[0],
        `${quoted([name])} does not say whether the pair is a match`,
        remedy,
      );
    });
  }

  error(row: number, column: number | undefined, problem: string, remedy: string): FormatError {
    const place = {
      file: this.table.file.name,
      row: this.rowNumber(row),
      column: this.table.header[column ?? -1],
    };
    return new FormatError(place, problem, remedy);
  }

  keeping(keep: (row: number) => boolean): Columns {
    const rows = rowsWhere(this.count, keep);
    if (rows.length === this.count) return this;
    const labels = [...this.labelColumns].map(([index, column]) => [index, labelsAt(column, rows)] as const);
    const numbers = [...this.numberColumns].map(
      ([index, values]) => [index, new Float64Array(rows).map((row) => values[row])] as const,
    );
    return new Columns(
      this.table,
      rows.length,
      new Map(labels),
      new Map(numbers),
      (row) => this.rowNumber(rows[row]),
      this.missingWords,
    );
  }

  /** The columns that the filters name must have been read as labels. */
  filtered(filters: readonly RowFilter[] = []): Columns {
    return filters.reduce<Columns>((columns, { column, is, isNot }) => {
      const passes = (cell: string): boolean =>
        is || isNot
          ? (is?.some((value) => cellIs(cell, value)) ?? true) && !isNot?.some((value) => cellIs(cell, value))
          : cell !== '';
      const chosen = chosenColumns(this.table, column);
      const flags = columns.lookUp(chosen, Int8Array, Number(passes('')), (name) => Number(passes(name)));
      if (columns.count > 0 && !flags.includes(1)) {
        const place = { file: this.table.file.name, column: this.table.header[chosen[0]] };
        const values = quoted(columns.merged(chosen).names) || 'nothing';
        throw new FormatError(
          place,
          `no row passes the filter; the column holds ${values}`,
          'Change which rows are chosen.',
        );
      }
      return columns.keeping((row) => flags[row] === 1);
    }, this);
  }

  /** Where rows are named freely, a spreadsheet's last row of totals would pass for data. */
  refuseTotals(column: number): void {
    const name = this.cell(this.count - 1, column);
    if (
      /^(grand )?(totals?|sum|mean|average|median|sd):?$/i.test(name) &&
      this.labels(column).codes.indexOf(this.labels(column).codes[this.count - 1]) === this.count - 1
    )
      throw this.error(
        this.count - 1,
        column,
        `"${name}" looks like a summary of the rows above`,
        'Remove the row, or rename it.',
      );
  }

  cell(row: number, column: number): string {
    return labelAt(this.labels(column), row);
  }
}

export async function readColumns(table: Table, wanted: ColumnRequest): Promise<Columns> {
  const labelColumns = [...new Set(wanted.labels)];
  const numberColumns = wanted.numbers.filter((column) => !labelColumns.includes(column));
  const request = { ...wanted, labels: labelColumns, numbers: numberColumns };
  const inTwo =
    table.isStoredAsIs && table.storedBytes > twoCoreBytes
      ? await (await import('./scan-in-two')).scanInTwo(table, request)
      : undefined;
  const { count, labels, numbers, rowOffsets } = inTwo ?? (await scanColumns(table, request));
  if (count === 0)
    throw new FormatError(
      { file: table.file.name },
      'it has no rows below its header',
      'Choose a file with data in it.',
    );
  return new Columns(
    table,
    count,
    new Map(labelColumns.map((column, index) => [column, labels[index]])),
    new Map(numberColumns.map((column, index) => [column, numbers[index]])),
    (row) => row + (rowOffsets.findLast((place) => place.row <= row)?.offset ?? 0),
    wanted.missingWords,
  );
}

export function indicesOf(table: Table): number[] {
  return [...table.header.keys()];
}

/** Columns by name; of two with one name, the second is numbered. */
export function attributesOf(columns: Columns, indices: readonly number[]): Record<string, Labels> {
  const attributes = new Map<string, Labels>();
  for (const index of indices) {
    const name = columns.table.header[index];
    if (columns.labels(index).names.length > 0)
      attributes.set(attributes.has(name) ? `${name} (${index + 1})` : name, columns.labels(index));
  }
  return Object.fromEntries(attributes);
}
