// These schemas stand apart from their analyses so that `likeness roc` starts without loading zod.
import * as z from 'zod';
import { DEFAULT_FARS } from '../roc';

const attribute = z.string().min(1);
const rate = z.number().min(0).max(1);

export const pairFilterSchema = z.object({
  where: z
    .array(
      z.object({
        attribute,
        values: z.array(z.string()).min(1),
        side: z.enum(['probe', 'target', 'both']).optional(),
      }),
    )
    .optional(),
  sharing: z.array(attribute).optional(),
});

export const rocParameters = z.object({
  fars: z.array(rate).max(100).default(DEFAULT_FARS),
  intervals: z.boolean().default(true),
  filter: pairFilterSchema.optional(),
  seed: z.int().default(1),
});

export const groupErrorsParameters = z.object({
  attribute,
  far: rate.optional(),
  threshold: z.number().optional(),
  filter: pairFilterSchema.optional(),
});
