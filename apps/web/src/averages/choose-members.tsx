import { counted } from '@likeness/figures/numbers';
import { Button, Group, Pill, ScrollArea, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useOptionalData } from '../api';
import { PersonSelect, type Person } from '../identities/person-select';
import { PhotoStrip } from '../photos/photo-strip';

const PeopleToGroup = graphql(`
  query PeopleToGroup($project: String!) {
    project(slug: $project) {
      identities(first: 1000) {
        totalCount
        nodes {
          id
          name
          attributes {
            name
            value
          }
        }
      }
    }
  }
`);

const PhotosToChoose = graphql(`
  query PhotosToChoose($project: String!, $search: String) {
    project(slug: $project) {
      photos(filter: { search: $search, usable: true }, first: 120) {
        totalCount
        nodes {
          id
          name
          thumbnailUrl
        }
      }
    }
  }
`);

const MOST_SHORTCUTS = 12;

interface ChooseProps<Member> {
  value: Member[];
  onChange(members: Member[]): void;
}

export function ChoosePeople({ value, onChange }: ChooseProps<Person>): ReactNode {
  const all = useOptionalData(PeopleToGroup, {}).data?.project?.identities;
  // A shortcut that silently missed some people would give a wrong group.
  const everyone = all && all.totalCount === all.nodes.length ? all.nodes : [];
  const groups = new Map<string, Person[]>();
  for (const person of everyone) {
    for (const label of ['Everyone', ...person.attributes.map((each) => `${each.name}: ${each.value}`)]) {
      groups.set(label, [...(groups.get(label) ?? []), person]);
    }
  }
  const shortcuts = [...groups].sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_SHORTCUTS);
  const add = (people: Person[]): void =>
    onChange([...value, ...people.filter(({ id }) => !value.some((each) => each.id === id))]);
  return (
    <>
      <PersonSelect label="Add a person" onPick={(person) => add([person])} />
      <Group gap={6}>
        {shortcuts.map(([label, people]) => (
          <Button key={label} size="compact-sm" variant="default" onClick={() => add(people)}>
            {label} ({people.length})
          </Button>
        ))}
      </Group>
      <Text size="sm">
        {counted(value.length, 'person', 'people')} chosen. Each counts equally, however many photos they
        have.
      </Text>
      <Pill.Group>
        {value.map(({ id, name }) => (
          <Pill
            key={id}
            withRemoveButton
            removeButtonProps={{ 'aria-label': `Remove ${name}`, 'aria-hidden': false, tabIndex: 0 }}
            onRemove={() => onChange(value.filter((each) => each.id !== id))}
          >
            {name}
          </Pill>
        ))}
      </Pill.Group>
    </>
  );
}

export function ChoosePhotos({ value, onChange }: ChooseProps<string>): ReactNode {
  const [search, setSearch] = useState('');
  const { nodes = [], totalCount = 0 } =
    useOptionalData(PhotosToChoose, { search }).data?.project?.photos ?? {};
  return (
    <>
      <Group align="flex-end" gap="xs">
        <TextInput
          flex={1}
          label="Find photos by name or folder"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Button
          variant="default"
          onClick={() => onChange([...new Set([...value, ...nodes.map(({ id }) => id)])])}
        >
          Add these {nodes.length}
        </Button>
        <Button variant="default" onClick={() => onChange([])}>
          Clear
        </Button>
      </Group>
      <ScrollArea.Autosize mah={320} styles={{ content: { padding: 4 } }}>
        <PhotoStrip
          photos={nodes}
          chosen={value}
          onPick={(id) => onChange(value.includes(id) ? value.filter((each) => each !== id) : [...value, id])}
        />
      </ScrollArea.Autosize>
      <Text size="sm">
        {counted(value.length, 'photo')} chosen.{' '}
        {totalCount > nodes.length && `Narrow the search to see the other ${totalCount - nodes.length}.`}
      </Text>
    </>
  );
}
