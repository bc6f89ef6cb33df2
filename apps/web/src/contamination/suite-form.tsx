import { Button, Stack, Textarea, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import type { FormEvent, ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { Problems } from '../blocks';

const CreateSuite = graphql(`
  mutation CreateContaminationSuite($project: String!, $input: ContaminationSuiteInput!) {
    contaminationSuiteCreate(project: $project, input: $input) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const UpdateSuite = graphql(`
  mutation UpdateContaminationSuite($project: String!, $id: ID!, $input: ContaminationSuiteInput!) {
    contaminationSuiteUpdate(project: $project, id: $id, input: $input) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export interface Suite {
  id: string;
  name: string;
  notes: string;
}

export function SuiteForm({ suite, onSaved }: { suite?: Suite; onSaved(): void }): ReactNode {
  const [name, setName] = useInputState(suite?.name ?? '');
  const [notes, setNotes] = useInputState(suite?.notes ?? '');
  const create = useAction(CreateSuite, { inline: true });
  const update = useAction(UpdateSuite, { inline: true });
  const { pending, problems } = suite ? update : create;

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const input = { name, notes };
    if (await (suite ? update.run({ id: suite.id, input }) : create.run({ input }))) onSaved();
  }

  return (
    <Stack component="form" onSubmit={submit}>
      <TextInput label="Name" required data-autofocus value={name} onChange={setName} />
      <Textarea label="Notes" autosize minRows={2} value={notes} onChange={setNotes} />
      <Problems problems={problems} />
      <Button type="submit" loading={pending}>
        Save suite
      </Button>
    </Stack>
  );
}
