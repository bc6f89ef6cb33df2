import * as z from 'zod';
import { matcherFields, photoCount } from '../study-design';

export const matcherScoresParameters = z.strictObject({
  ...matcherFields,
  /** Photo ids. By default, every photo. */
  probes: z.array(z.string()).optional(),
  targets: z.array(z.string()).optional(),
  /** Narrows the targets to photos with this attribute. */
  targetsWith: z.strictObject({ name: z.string(), value: z.string() }).optional(),
  /** Draws this many of each person's targets. Those with fewer are left out. */
  targetsPerPerson: photoCount.optional(),
  /** Whether each person's targets are enrolled as one average. */
  averageTargets: z.boolean().default(false),
});

export type MatcherScoresParameters = z.output<typeof matcherScoresParameters>;
