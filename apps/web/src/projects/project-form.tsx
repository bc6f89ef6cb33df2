import { Button, Stack, Textarea, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type { Problem } from '../api';
import { Problems } from '../blocks';

interface Values {
  name: string;
  description: string;
}

interface ProjectFormProps {
  label: string;
  initial?: Values;
  action: { pending: boolean; problems: readonly Problem[] };
  onSubmit(values: Values): unknown;
}

export function ProjectForm({ label, initial, action, onSubmit }: ProjectFormProps): ReactNode {
  const [name, setName] = useInputState(initial?.name ?? '');
  const [description, setDescription] = useInputState(initial?.description ?? '');
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit({ name, description });
      }}
    >
      <Stack>
        <TextInput
          label="Name"
          value={name}
          onChange={setName}
          required
          withAsterisk={false}
          data-autofocus
        />
        <Textarea label="Description" value={description} onChange={setDescription} rows={3} />
        <Problems problems={action.problems} />
        <Button type="submit" loading={action.pending} mr="auto">
          {label}
        </Button>
      </Stack>
    </form>
  );
}
