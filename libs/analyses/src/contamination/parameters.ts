import * as z from 'zod';
import { matcherFields, photoCount, repeats } from '../study-design';

export const INTRUDER_RULES = ['one-person', 'random-people', 'lookalike'] as const;

const basePerson = z.strictObject({
  identity: z.string(),
  /** Ids of the photos that the pure average is drawn from. By default, all of the person's. */
  photos: z.array(z.string()).optional(),
  /** Ids of photos picked by hand, in the order that they enter. They take the place of the rule. */
  intruderPhotos: z.array(z.string()).min(1).optional(),
});

export const contaminationParameters = z
  .strictObject({
    ...matcherFields,
    repeats,
    photosPerAverage: photoCount.min(2).default(19),
    /** How many of those photos are replaced. By default, tenths of the average as far as the intruders last. */
    levels: z.array(z.int().min(0)).min(1).max(100).optional(),
    rule: z.enum(INTRUDER_RULES).default('one-person'),
    /** Who the one person is. By default each base person gets another at random. */
    intruder: z.string().optional(),
    /** Whose averages are contaminated and tested; by default everyone's. The others are enrolled pure. */
    base: z.array(basePerson).min(1).optional(),
  })
  .refine(({ levels = [], photosPerAverage }) => levels.every((level) => level <= photosPerAverage), {
    path: ['levels'],
    error: 'A level cannot replace more photos than the average holds',
  })
  .refine(({ rule, intruder }) => intruder === undefined || rule === 'one-person', {
    path: ['intruder'],
    error: 'Only the one-person rule takes a named intruder',
  })
  .refine(({ base = [] }) => new Set(base.map(({ identity }) => identity)).size === base.length, {
    path: ['base'],
    error: 'List each base person once',
  });

export type ContaminationParameters = z.output<typeof contaminationParameters>;
