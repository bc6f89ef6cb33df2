import * as z from 'zod';
import { columnName, rowFilterSchema, tableOptionsSchema } from './table-options';

export const scoreOptionsSchema = z.strictObject({
  direction: z.enum(['similarity', 'distance']).optional(),
  /** For a file of one algorithm. */
  name: z.string().min(1).optional(),
  scoreColumns: z.array(columnName).optional(),
  /** Rows with this value are match pairs. Without a value, the column holds words such as yes and no. */
  truth: z.strictObject({ column: columnName, value: z.string().optional() }).optional(),
  /** Columns that go by other names than the plain ones. */
  pair: columnName.optional(),
  probe: columnName.optional(),
  target: columnName.optional(),
  probeIdentity: columnName.optional(),
  targetIdentity: columnName.optional(),
  /** A row is read if it passes every filter. */
  rows: z.array(rowFilterSchema).optional(),
  /** Numbers or words that mark a failed comparison, besides empty cells, NA and NaN. */
  failureCodes: z.array(z.union([z.number(), z.string()])).optional(),
  /** Says that the file holds embeddings, and how to compare them. */
  metric: z.enum(['cosine', 'euclidean']).optional(),
  table: tableOptionsSchema.optional(),
});

export type ScoreOptions = z.infer<typeof scoreOptionsSchema>;
