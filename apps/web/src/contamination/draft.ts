import { graphql } from '../api';
import type { ContaminationParametersInput, TestParametersFragment } from '../generated/graphql';
import {
  matcherFields,
  parametersOf,
  repeatsField,
  seedField,
  valuesOf,
  type Field,
  type Values,
} from '../studies/fields';

graphql(`
  fragment TestParameters on ContaminationParameters {
    matcher
    components
    aligned
    seed
    repeats
    photosPerAverage
    levels
    rule
    intruder
    base {
      identity
      photos
      intruderPhotos
    }
  }
`);

export const ruleField: Field = {
  name: 'rule',
  label: 'Intruders, where none are picked by hand',
  type: 'choice',
  options: [
    { value: 'ONE_PERSON', label: 'One person' },
    { value: 'RANDOM_PEOPLE', label: 'Random people' },
    { value: 'LOOKALIKE', label: 'The nearest lookalike' },
  ],
};

export const designFields: Field[] = [
  { name: 'photosPerAverage', label: 'Photos per average', type: 'count' },
  {
    name: 'levels',
    label: 'Levels: photos replaced',
    placeholder: 'Every tenth of the average',
    type: 'counts',
  },
  repeatsField,
  seedField,
  ...matcherFields,
];

export const testFields = [ruleField, ...designFields];

export type BasePerson = NonNullable<TestParametersFragment['base']>[number];

/** A test's parameters while they are edited. */
interface Draft {
  values: Values;
  intruder: string | null;
  /** Empty for everyone. */
  base: BasePerson[];
}

export function draftOf(parameters: TestParametersFragment): Draft {
  return {
    values: valuesOf(testFields, parameters),
    intruder: parameters.intruder ?? null,
    base: parameters.base ?? [],
  };
}

export function inputOf({ values, intruder, base }: Draft): ContaminationParametersInput {
  return {
    ...parametersOf(testFields, values),
    intruder: values.rule === 'ONE_PERSON' ? intruder : null,
    base: base.length > 0 ? base : null,
  };
}

/** Without the people and photos that the project no longer has. */
export function withoutMissing(draft: Draft, missing: readonly string[]): Draft {
  const held = (id: string): boolean => !missing.includes(id);
  const remaining = (ids?: string[] | null): string[] | null => (ids?.some(held) ? ids.filter(held) : null);
  return {
    ...draft,
    intruder: draft.intruder && held(draft.intruder) ? draft.intruder : null,
    base: draft.base
      .filter(({ identity }) => held(identity))
      .map(({ identity, photos, intruderPhotos }) => ({
        identity,
        photos: remaining(photos),
        intruderPhotos: remaining(intruderPhotos),
      })),
  };
}
