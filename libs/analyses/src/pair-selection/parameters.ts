import * as z from 'zod';
import { pairFilterSchema } from '../score-parameters';

export const MOST_PER_CELL = 100_000;

export const pairSelectionParameters = z.object({
  /** A cell is match or non-match, easy or difficult, and one value of `balanceBy`. */
  perCell: z.int().min(1).max(MOST_PER_CELL),
  /** In standard deviations from the mean of the pair's class. */
  cutOff: z.number().min(0).default(2),
  seed: z.int().default(1),
  filter: pairFilterSchema.optional(),
  /** An attribute that both photos share, and whose values get cells of their own. */
  balanceBy: z.string().min(1).optional(),
  /** The most pairs that one person may be in. */
  maxPerPerson: z.int().min(1).optional(),
});

export type PairSelectionParameters = z.input<typeof pairSelectionParameters>;
