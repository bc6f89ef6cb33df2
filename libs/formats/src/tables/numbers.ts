import { FormatError } from '../errors';
import { cellIs, type DecimalMark, isMissing, isNumber, parseNumber, quoted } from './cells';
import type { Table } from './open-table';

const GROUPED_OR_PERCENT = /^[+-]?(\d{1,3}([.,'\s]\d{3})+([.,]\d+)?|\d+([.,]\d+)?\s?%)$/;

/** Whether most of what a column holds is numbers, so that a slip of the pen is reported and not taken for text. */
export function isMostlyNumbers(cells: readonly string[]): boolean {
  const filled = cells.filter((cell) => !isMissing(cell));
  const numbers = filled.filter((cell) => isNumber(cell) || GROUPED_OR_PERCENT.test(cell));
  return filled.length > 0 && numbers.length * 2 >= filled.length;
}

export function sampleOf(table: Table, column: number): string[] {
  return table.rows.map((cells) => cells[column]);
}

/** Reads the numbers of one column, all with one decimal mark. */
export class NumberReader {
  mark: DecimalMark | undefined;

  constructor(
    private readonly table: Table,
    private readonly column: number,
    /** Given only for scores, where they mark a failure. */
    private readonly missingWords?: readonly string[],
  ) {
    this.mark = table.decimalMark ?? this.markOfSample();
  }

  private markOfSample(): DecimalMark | undefined {
    const { table, column } = this;
    const marked = sampleOf(table, column).filter((cell) => /[.,]/.test(cell) && isNumber(cell));
    if (marked.length === 0) return undefined;
    const mark = marked[0].includes(',') ? ',' : '.';
    // Where semicolons separate cells the comma is the usual mark, and the point may group thousands.
    const mayGroup =
      mark === ','
        ? table.delimiter !== ';'
        : table.delimiter === ';' &&
          table.rows.some((cells) => cells.some((cell) => cell.includes(',') && isNumber(cell)));
    if (mayGroup && marked.every((cell) => /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(cell)))
      throw this.error(
        table.rowNumbers[sampleOf(table, column).indexOf(marked[0])],
        `"${marked[0]}" may be a decimal or may group thousands`,
        'Save the numbers without grouping, or set table.decimalMark in the options.',
      );
    return mark;
  }

  private error(row: number, problem: string, remedy: string): FormatError {
    const { file, header } = this.table;
    return new FormatError({ file: file.name, row, column: header[this.column] }, problem, remedy);
  }

  read(cell: string, row: () => number): number {
    const value = parseNumber(cell, this.mark);
    if (value !== undefined) {
      if (!this.mark && /\d/.test(cell)) this.mark = /[.,]/.exec(cell)?.[0] as DecimalMark | undefined;
      return value;
    }
    if (this.missingWords?.some((word) => cellIs(cell.trim(), word))) return NaN;
    if (isNumber(cell))
      throw this.error(
        row(),
        `"${cell}" does not have the column's decimal mark, "${this.mark}"`,
        'Use one decimal mark, and no grouping of thousands.',
      );
    throw this.error(
      row(),
      `${quoted([cell])} is not a number`,
      GROUPED_OR_PERCENT.test(cell)
        ? 'Save the numbers without grouping of thousands or a per cent sign.'
        : `Correct it${this.missingWords ? ' or leave it empty. If it marks a failed comparison, name it as a failure code (--failure-code)' : ''}.`,
    );
  }
}
