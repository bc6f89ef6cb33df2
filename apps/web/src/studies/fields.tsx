import { Checkbox, NumberInput, Select, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Problem } from '../api';
import { Problems } from '../blocks';
import { matcherOptions } from '../matchers/matchers';

/** A parameter's input. Its name is the API's. */
export type Field = {
  name: string;
  label: string;
  description?: string;
  /** Shown while it is empty, which asks for the default. */
  placeholder?: string;
  /** Another field whose default follows this one. */
  empties?: string;
  shown?(values: Values): boolean;
} & (
  | { type: 'count' | 'number' | 'counts' | 'numbers' | 'flag' | 'text' }
  | { type: 'choice'; options: { value: string; label: string }[] }
);

export type Values = Record<string, string | number | boolean>;

const usesPca = ({ matcher }: Values): boolean => String(matcher).startsWith('PCA');

export const seedField: Field = { name: 'seed', label: 'Seed', type: 'count' };
export const repeatsField: Field = { name: 'repeats', label: 'Repeats', type: 'count' };
export const alignedField: Field = {
  name: 'aligned',
  label: 'Photos are already aligned',
  description: 'They are cropped alike, so no landmarks are used.',
  type: 'flag',
};
export const matcherFields: Field[] = [
  { name: 'matcher', label: 'Matcher', type: 'choice', options: matcherOptions },
  {
    name: 'components',
    label: 'Principal components',
    placeholder: 'Default',
    type: 'count',
    shown: usesPca,
  },
  { ...alignedField, shown: usesPca },
];

export function valuesOf(fields: Field[], parameters: object): Values {
  const given = parameters as Record<string, Values[string] | number[] | null | undefined>;
  return Object.fromEntries(
    fields.map(({ name }) => [
      name,
      Array.isArray(given[name]) ? given[name].join(', ') : (given[name] ?? ''),
    ]),
  );
}

export function numbersIn(text: Values[string]): number[] {
  return String(text)
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);
}

export function parametersOf(fields: Field[], values: Values): Record<string, unknown> {
  const filled = fields.filter(({ name, shown }) => values[name] !== '' && (shown?.(values) ?? true));
  return Object.fromEntries(
    filled.map(({ name, type }) => {
      const value = values[name];
      if (type === 'counts' || type === 'numbers') return [name, numbersIn(value)];
      return [name, type === 'count' || type === 'number' ? Number(value) : value];
    }),
  );
}

interface FieldsProps {
  fields: Field[];
  values: Values;
  onChange(values: Values): void;
}

// The browser refuses to submit a list that does not fit.
const listPatterns = {
  counts: String.raw`[\d\s,;]*`,
  numbers: String.raw`[\s,;]*((\d+(\.\d*)?|\.\d+)([\s,;]+|$))*`,
};

export function Fields({ fields, values, onChange }: FieldsProps): ReactNode {
  return fields.map((field) => {
    const { name, label, description, placeholder, empties, shown } = field;
    if (shown && !shown(values)) return null;
    const value = values[name];
    const set = (next: Values[string]): void =>
      onChange({ ...values, [name]: next, ...(empties && { [empties]: '' }) });
    const text = { label, description };
    switch (field.type) {
      case 'flag':
        return (
          <Checkbox
            key={name}
            {...text}
            checked={value === true}
            onChange={({ target }) => set(target.checked)}
          />
        );
      case 'choice':
        return (
          <Select
            key={name}
            {...text}
            data={field.options}
            value={String(value)}
            allowDeselect={false}
            onChange={(next) => set(next ?? '')}
          />
        );
      case 'count':
      case 'number':
        return (
          <NumberInput
            key={name}
            {...text}
            placeholder={placeholder}
            value={value as number}
            allowDecimal={field.type === 'number'}
            hideControls
            onChange={set}
          />
        );
      case 'text':
        return (
          <TextInput
            key={name}
            {...text}
            placeholder={placeholder}
            required
            value={String(value)}
            onChange={({ target }) => set(target.value)}
          />
        );
      default:
        return (
          <TextInput
            key={name}
            {...text}
            placeholder={placeholder}
            value={String(value)}
            pattern={listPatterns[field.type]}
            title="Numbers with commas between them"
            onChange={({ target }) => set(target.value)}
          />
        );
    }
  });
}

/** What the API refused, with each parameter called what the form calls it. */
export function FieldProblems({
  fields,
  problems,
}: {
  fields: Field[];
  problems: readonly Problem[];
}): ReactNode {
  const labelled = problems.map((problem) => ({
    ...problem,
    message: problem.message.replace(/^(\w+)[.\w]*:/, (whole, name) => {
      const field = fields.find((each) => each.name === name);
      return field ? `${field.label}:` : whole;
    }),
  }));
  return <Problems problems={labelled} />;
}
