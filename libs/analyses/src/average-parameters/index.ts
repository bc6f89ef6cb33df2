// Apart from the analyses, so that `likeness average` starts without loading zod.
import { ALIGNMENTS } from '@likeness/faces/shapes';
import { z } from 'zod';

const side = z.number().int().min(1).max(10_000);

export const averageParameters = z.object({
  align: z.enum(ALIGNMENTS).default('procrustes'),
  fullFrame: z.boolean().default(false),
  size: z.object({ width: side, height: side }).optional(),
});

export const variationParameters = z.object({
  components: z.number().int().min(1).max(20).default(5),
});

export type AverageParameters = z.input<typeof averageParameters>;
export type VariationParameters = z.input<typeof variationParameters>;
