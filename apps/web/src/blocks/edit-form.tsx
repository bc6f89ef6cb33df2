import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Problem } from '../api';
import { confirm, type Question } from './confirm';
import { Problems } from './states';

interface EditFormProps {
  saving: { pending: boolean; problems: readonly Problem[] };
  /** Each of these resolves to nothing if it was refused, and the form then stays. */
  save(): Promise<unknown>;
  remove(): Promise<unknown>;
  removal: Question;
  isIncomplete?: boolean;
  onDone(): void;
  children: ReactNode;
}

/** The inputs of one thing, with the buttons that save and delete it. */
export function EditForm(props: EditFormProps): ReactNode {
  const { saving, save, remove, removal, isIncomplete, onDone, children } = props;
  return (
    <Stack
      component="form"
      onSubmit={async (event) => {
        event.preventDefault();
        if (await save()) onDone();
      }}
    >
      {children}
      <Problems problems={saving.problems} />
      <Group justify="space-between">
        <Button
          color="red"
          variant="light"
          onClick={async () => (await confirm(removal)) && (await remove()) && onDone()}
        >
          {removal.action}
        </Button>
        <Button type="submit" disabled={isIncomplete} loading={saving.pending}>
          Save
        </Button>
      </Group>
    </Stack>
  );
}
