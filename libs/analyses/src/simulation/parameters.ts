import * as z from 'zod';
import { ascendingDistinct, repeats, seed } from '../study-design';

const MOST_EXEMPLARS = 2000;

export const simulationParameters = z
  .strictObject({
    seed,
    repeats,
    people: z.int().min(2).default(30),
    photosPerAverage: z.int().min(2).default(10),
    /** People's means on these have a standard deviation of 1. */
    identityDimensions: z.int().min(1).max(200).default(10),
    /** The standard deviation of one person's photos about their mean. */
    identitySpread: z.number().min(0).max(100).default(0.25),
    imageDimensions: z.int().min(1).max(1000).default(30),
    /** Standard deviations of the image dimensions. */
    noise: z
      .array(z.number().min(0).max(100))
      .min(1)
      .max(30)
      .default([0, 0.5, 0.75, 1, 1.25, 1.5, 2, 3])
      .transform(ascendingDistinct),
    components: z.int().min(1).max(500).default(10),
  })
  .refine(({ people, photosPerAverage }) => people * photosPerAverage <= MOST_EXEMPLARS, {
    path: ['people'],
    error: `People times photos per average can be at most ${MOST_EXEMPLARS}`,
  });

export type SimulationParameters = z.output<typeof simulationParameters>;
