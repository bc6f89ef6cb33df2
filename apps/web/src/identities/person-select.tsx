import { Select, type SelectProps } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useOptionalData } from '../api';

const PeopleNamed = graphql(`
  query PeopleNamed($project: String!, $search: String) {
    project(slug: $project) {
      identities(search: $search, first: 50) {
        nodes {
          id
          name
        }
      }
    }
  }
`);

export interface Person {
  id: string;
  name: string;
}

/** Searches all the project's people, and is empty again once one is picked. */
export function PersonSelect({
  onPick,
  ...select
}: SelectProps & { onPick(person: Person): unknown }): ReactNode {
  const [search, setSearch] = useState('');
  const people = useOptionalData(PeopleNamed, { search }).data?.project?.identities.nodes ?? [];
  return (
    <Select
      {...select}
      searchable
      value={null}
      searchValue={search}
      onSearchChange={setSearch}
      nothingFoundMessage="Nobody has that name."
      data={people.map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(_, option) => option && onPick({ id: option.value, name: option.label })}
    />
  );
}
