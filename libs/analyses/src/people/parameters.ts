import { corrections, type Correction } from '@likeness/stats/people';
import * as z from 'zod';

export const peopleParameters = z.object({
  /** An attribute of pairs, participants or trials. */
  by: z.string().nullable().default(null),
  correction: z.enum(corrections).default('log-linear'),
  /** Treat all experiments and exposure times as one. */
  pool: z.boolean().default(false),
});

export type PeopleParameters = z.input<typeof peopleParameters>;

export function describeCorrection(correction: Correction): string {
  return correction === 'log-linear'
    ? 'every rate corrected as (x + 0.5) / (n + 1)'
    : 'rates of 0 and 1 moved inwards by 1 / 2n';
}

/** For analyses that take one experiment and exposure time: by default the one with the most participants. */
export const oneConditionParameters = peopleParameters.pick({ pool: true }).extend({
  condition: z.string().nullable().default(null),
});
