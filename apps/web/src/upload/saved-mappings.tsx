import { Button, Group, Select, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useAction, useOptionalData } from '../api';
import { confirm, fileName, inNameOrder, saveFile } from '../blocks';
import type { MappingKind } from '../generated/graphql';

const Mappings = graphql(`
  query SavedMappings($project: String!, $kind: MappingKind!) {
    project(slug: $project) {
      mappings(kind: $kind) {
        id
        name
        mapping
      }
    }
  }
`);

const Save = graphql(`
  mutation SaveMapping($project: String!, $kind: MappingKind!, $name: String!, $mapping: JSON!) {
    mappingSave(project: $project, kind: $kind, name: $name, mapping: $mapping) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const Delete = graphql(`
  mutation DeleteMapping($project: String!, $id: ID!) {
    mappingDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

interface SavedMappingsProps<Mapping> {
  kind: MappingKind;
  mapping: Mapping;
  onChoose(mapping: Mapping): void;
}

/** Keeps the way that files are being read under a name, for the next upload or the command line. */
export function SavedMappings<Mapping>({ kind, mapping, onChoose }: SavedMappingsProps<Mapping>): ReactNode {
  const saved = inNameOrder(useOptionalData(Mappings, { kind }).data?.project?.mappings ?? []);
  const [name, setName] = useState('');
  const save = useAction(Save, { done: 'Mapping saved.' });
  const remove = useAction(Delete, { done: 'Mapping deleted.' });
  const named = saved.find((each) => each.name === name);

  function choose(id: string | null): void {
    const chosen = saved.find((each) => each.id === id);
    if (!chosen) return;
    setName(chosen.name);
    onChoose(chosen.mapping as Mapping);
  }

  async function forget(id: string): Promise<void> {
    const question = {
      title: `Delete “${name}”?`,
      message: 'Nothing that was imported with it changes.',
      action: 'Delete mapping',
    };
    if (await confirm(question)) await remove.run({ id });
  }

  const download = (): void =>
    saveFile(fileName(name || `${kind} mapping`, 'json'), new Blob([JSON.stringify(mapping, null, 2)]));

  return (
    <Group align="flex-end">
      {saved.length > 0 && (
        <Select
          label="Use a saved mapping"
          data={saved.map((each) => ({ value: each.id, label: each.name }))}
          value={named?.id ?? null}
          onChange={choose}
        />
      )}
      <TextInput
        label="Save this mapping as"
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <Button
        variant="default"
        disabled={!name.trim()}
        loading={save.pending}
        onClick={() => save.run({ kind, name, mapping })}
      >
        {named ? 'Replace mapping' : 'Save mapping'}
      </Button>
      {named && (
        <Button variant="default" onClick={() => forget(named.id)}>
          Delete mapping
        </Button>
      )}
      <Button variant="subtle" onClick={download}>
        Download for the command line
      </Button>
    </Group>
  );
}
