import * as z from 'zod';
import { ascendingDistinct, matcherFields, photoCount, repeats } from '../study-design';

export const recognitionParameters = z.strictObject({
  ...matcherFields,
  repeats,
  /** The formats: how many photos of a person are enrolled. */
  photos: z.array(photoCount).min(1).max(30).default([1, 2, 3, 6, 9, 19]).transform(ascendingDistinct),
  /** Whether one gallery mixes the formats, as in the paper, or everyone in it has the same. */
  design: z.enum(['counterbalanced', 'uniform']).default('counterbalanced'),
});

export type RecognitionParameters = z.output<typeof recognitionParameters>;
