import * as z from 'zod';

export const columnName = z.string().min(1);

/** One column, or several (`*` stands for any text) of which each row fills one, as blocks of trials do. */
export const columnChoice = z.union([columnName, z.array(columnName).min(1)]);

/** Each of these is found from the file unless it is given. */
export const tableOptionsSchema = z.strictObject({
  /** A space stands for any run of spaces and tabs. */
  delimiter: z.enum([',', ';', '\t', '|', ' ']).optional(),
  decimalMark: z.enum(['.', ',']).optional(),
  /** 1-based; 0 says that there is no header. */
  headerRow: z.int().min(0).optional(),
  sheet: z.string().optional(),
});

/** With neither `is` nor `isNot`, it keeps the rows in which the column is filled. */
export const rowFilterSchema = z.strictObject({
  column: columnChoice,
  is: z.array(z.string()).optional(),
  isNot: z.array(z.string()).optional(),
});

export type ColumnChoice = z.infer<typeof columnChoice>;
export type TableOptions = z.infer<typeof tableOptionsSchema>;
export type RowFilter = z.infer<typeof rowFilterSchema>;
