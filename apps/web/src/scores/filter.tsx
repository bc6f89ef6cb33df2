import { MultiSelect } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { graphql } from '../api';
import { useUrlState } from '../blocks';
import type { PairSide, ScoreAttributesFragment } from '../generated/graphql';

graphql(`
  fragment ScoreAttributes on ScoreSet {
    availableAttributes {
      run {
        status
      }
      result {
        attributes {
          name
          of
          values
          valueCount
        }
      }
    }
  }
`);

export interface Filter {
  where: { attribute: string; values: string[]; side?: PairSide | null }[];
  sharing: string[];
}

type Attribute = NonNullable<ScoreAttributesFragment['availableAttributes']['result']>['attributes'][number];

export const noFilter: Filter = { where: [], sharing: [] };

export function attributesOf(sets: readonly ScoreAttributesFragment[]): Attribute[] {
  return sets.flatMap(({ availableAttributes }) => availableAttributes.result?.attributes ?? []);
}

/** The names of those that divide the pairs into a few groups. */
export function groupingNames(attributes: Attribute[]): string[] {
  return [
    ...new Set(
      attributes.filter(({ valueCount }) => valueCount > 1 && valueCount <= 20).map(({ name }) => name),
    ),
  ];
}

function parseFilter(text: string): Filter {
  try {
    const { where, sharing } = JSON.parse(text);
    return { where: [...where], sharing: [...sharing] };
  } catch {
    return noFilter;
  }
}

export function useUrlFilter(): [Filter, (filter: Filter) => void] {
  const [text, setText] = useUrlState('filter', JSON.stringify(noFilter));
  return [useMemo(() => parseFilter(text), [text]), (filter) => setText(JSON.stringify(filter))];
}

export function describeFilter({ where, sharing }: { [Key in keyof Filter]?: Filter[Key] | null }): string {
  const conditions = (where ?? []).map(
    ({ attribute, values, side }) => `${labelOf(attribute, side)} is ${values.join(' or ')}`,
  );
  return [...conditions, ...(sharing ?? []).map((attribute) => `both photos share ${attribute}`)].join(
    ' and ',
  );
}

function labelOf(attribute: string, side?: PairSide | null): string {
  return side === 'PROBE' || side === 'TARGET' ? `${side.toLowerCase()}’s ${attribute}` : attribute;
}

type Choice = [attribute: string, side: PairSide | null, value: string];

function conditionsOf(keys: string[]): Filter['where'] {
  const conditions: Filter['where'] = [];
  for (const [attribute, side, value] of keys.map((key) => JSON.parse(key) as Choice)) {
    const earlier = conditions.find((each) => each.attribute === attribute && each.side === side);
    if (earlier) earlier.values.push(value);
    else conditions.push({ attribute, side, values: [value] });
  }
  return conditions;
}

interface FilterControlsProps {
  attributes: Attribute[];
  filter: Filter;
  onChange(filter: Filter): void;
}

export function FilterControls({ attributes, filter, onChange }: FilterControlsProps): ReactNode {
  const listed = attributes.filter(({ values, valueCount }) => values.length === valueCount);
  const chosen = filter.where.flatMap(({ attribute, side, values }) =>
    values.map((value): Choice => [attribute, side ?? null, value]),
  );
  const offered = ([null, 'PROBE', 'TARGET'] as const).flatMap((side) =>
    listed
      .filter(({ of }) => !side || of === 'photo')
      .flatMap(({ name, values }) => values.map((value): Choice => [name, side, value])),
  );
  const labels = new Map(
    [...offered, ...chosen].map((choice) => [
      JSON.stringify(choice),
      `${labelOf(choice[0], choice[1])}: ${choice[2]}`,
    ]),
  );
  const shared = [
    ...new Set([...attributes.filter(({ of }) => of === 'photo').map(({ name }) => name), ...filter.sharing]),
  ];
  return (
    <>
      {labels.size > 0 && (
        <MultiSelect
          label="Only pairs with"
          placeholder={chosen.length > 0 ? undefined : 'Any attributes'}
          miw={220}
          searchable
          limit={200}
          data={[...labels].map(([value, label]) => ({ value, label }))}
          value={chosen.map((choice) => JSON.stringify(choice))}
          onChange={(keys) => onChange({ ...filter, where: conditionsOf(keys) })}
        />
      )}
      {shared.length > 0 && (
        <MultiSelect
          label="Both photos share"
          placeholder={filter.sharing.length > 0 ? undefined : 'No attribute'}
          miw={180}
          data={shared}
          value={filter.sharing}
          onChange={(sharing) => onChange({ ...filter, sharing })}
        />
      )}
    </>
  );
}
