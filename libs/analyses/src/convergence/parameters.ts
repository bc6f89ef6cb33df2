import { range } from 'd3-array';
import * as z from 'zod';
import { ascendingDistinct, photoCount, repeats, seed } from '../study-design';

export const convergenceParameters = z
  .strictObject({
    seed,
    repeats,
    referencePhotos: photoCount.min(4).default(32),
    /** The sizes of the subsets. By default they double from 2 up to half the reference. */
    photos: z.array(photoCount).min(1).max(30).optional(),
  })
  .refine(({ photos = [], referencePhotos }) => photos.every((size) => 2 * size <= referencePhotos), {
    path: ['photos'],
    error: 'A subset can hold at most half of the reference photos',
  })
  .transform(({ photos, ...rest }) => ({
    ...rest,
    photos: ascendingDistinct(
      photos ?? range(1, Math.floor(Math.log2(rest.referencePhotos))).map((i) => 2 ** i),
    ),
  }));

export type ConvergenceParameters = z.output<typeof convergenceParameters>;
