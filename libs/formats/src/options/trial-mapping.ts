import * as z from 'zod';
import { columnChoice, columnName, rowFilterSchema, tableOptionsSchema } from './table-options';

const timeUnit = z.enum(['ms', 's']);

/** Whatever is left out comes from the preset, and then from the plain column names. */
export const trialMappingSchema = z.strictObject({
  /** Found from the header unless it is given. */
  preset: z.enum(['plain', 'psychopy', 'jspsych']).optional(),
  /** A row is a trial if it passes every filter. */
  rows: z.array(rowFilterSchema).optional(),
  participant: columnChoice.optional(),
  participantFromFileName: z.boolean().optional(),
  pair: columnChoice.optional(),
  probe: columnChoice.optional(),
  target: columnChoice.optional(),
  probeIdentity: columnChoice.optional(),
  targetIdentity: columnChoice.optional(),
  rating: columnChoice.optional(),
  /** Keys or labels, in any letter case, and the rating that each stands for; null is no response. */
  ratingValues: z.record(z.string(), z.number().nullable()).optional(),
  scale: z.strictObject({ sureSame: z.number(), sureDifferent: z.number() }).optional(),
  /** A column (with the value that marks a match pair), or two columns that are equal in a match pair. */
  truth: z
    .union([
      z.strictObject({ column: columnChoice, value: z.string().optional() }),
      z.strictObject({ equal: z.tuple([columnChoice, columnChoice]) }),
    ])
    .optional(),
  trial: columnChoice.optional(),
  rt: columnChoice.optional(),
  rtUnit: timeUnit.optional(),
  exposure: columnChoice.optional(),
  exposureUnit: timeUnit.optional(),
  /** Ratings lie in `columns`, or else in every column that has no other use. */
  wide: z
    .strictObject({ columnPer: z.enum(['participant', 'pair']), columns: z.array(columnName).optional() })
    .optional(),
  /** The other columns to keep; all of them unless it is given. */
  attributes: z.array(columnName).optional(),
  table: tableOptionsSchema.optional(),
});

export type TrialMapping = z.infer<typeof trialMappingSchema>;
