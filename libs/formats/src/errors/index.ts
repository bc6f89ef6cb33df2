export interface Place {
  file: string;
  /** 1-based, as a spreadsheet or an editor shows it. */
  row?: number;
  column?: string;
}

/** A file cannot be read. Any error with a `remedy` is shown to the user, without a stack. */
export class FormatError extends Error {
  constructor(
    readonly place: Place,
    problem: string,
    readonly remedy: string,
  ) {
    const row = place.row === undefined ? '' : `, row ${place.row}`;
    const column = place.column === undefined ? '' : `, column "${place.column}"`;
    super(`${place.file}${row}${column}: ${problem.replace(/\.?$/, '.')}`);
  }
}
