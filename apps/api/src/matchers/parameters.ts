import type { MatcherKind } from '@likeness/faces/matchers';
import type { OnPhotos } from '@likeness/store/run-kinds';
import type { ZodType } from 'zod';
import { parseInput } from '../graphql/parse-input';
import { Refusal } from '../server/refusal';

/** An analysis's own parameters, and beside them `aligned`, which says how its photos are loaded. */
export function parseOnPhotos<Parameters extends object>(
  schema: ZodType<Parameters>,
  input: { aligned?: boolean | null } | null,
): OnPhotos<Parameters> {
  const { aligned, ...rest } = input ?? {};
  const parameters = parseInput(schema, rest);
  const { matcher = 'pca' } = parameters as { matcher?: MatcherKind };
  if (aligned && !matcher.startsWith('pca')) {
    throw new Refusal(
      'Only the PCA matchers work without landmarks.',
      'Choose one of them, or use landmarks.',
      {
        field: 'matcher',
      },
    );
  }
  return { ...parameters, aligned: aligned ?? false };
}
