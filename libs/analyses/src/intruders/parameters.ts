import * as z from 'zod';
import { matcherFields } from '../study-design';

export const intrudersParameters = z.strictObject({
  ...matcherFields,
  /** Pixels rank fewer than half of the intruders last, where embeddings rank nearly all of them. */
  matcher: matcherFields.matcher.unwrap().default('embedding'),
  threshold: z.number().positive().default(0.5),
});

export type IntrudersParameters = z.output<typeof intrudersParameters>;
