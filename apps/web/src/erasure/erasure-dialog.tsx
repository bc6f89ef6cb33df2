import { Button, Group, Progress, Stack, Text, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { modals } from '@mantine/modals';
import { useState, type ReactNode } from 'react';
import { graphql, useAction, useOptionalData } from '../api';
import { Loading, Problems, RetryButton } from '../blocks';
import { WhatGoes } from './what-goes';

export type Subject = { person: string } | { participant: string };

const ErasurePreview = graphql(`
  query ErasurePreview($project: String!, $person: String, $participant: ID) {
    project(slug: $project) {
      erasurePreview(person: $person, participant: $participant) {
        ...WhatGoes
      }
    }
  }
`);

const StartErasure = graphql(`
  mutation StartErasure($project: String!, $person: String, $participant: ID) {
    erasureStart(project: $project, person: $person, participant: $participant) {
      run {
        id
      }
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const ErasureRun = graphql(`
  query ErasureRun($project: String!, $id: ID!) {
    project(slug: $project) {
      run(id: $id) {
        ...RunState
      }
    }
  }
`);

interface DialogProps {
  subject: Subject;
  name: string;
  onStart(): void;
}

export function ErasureDialog({ subject, name, onStart }: DialogProps): ReactNode {
  const [runId, setRunId] = useState<string>();
  const [typed, setTyped] = useInputState('');
  const start = useAction(StartErasure, { inline: true });
  const { data, error, isPending } = useOptionalData(ErasurePreview, runId || start.pending ? null : subject);
  const [shown, setShown] = useState(data);
  if (data && data !== shown) setShown(data);
  const preview = shown?.project?.erasurePreview;

  async function erase(): Promise<void> {
    const id = (await start.run(subject))?.run?.id;
    if (id) onStart();
    setRunId(id);
  }

  if (runId) return <ErasureProgress id={runId} />;
  if (error) return <Problems problems={[error]} />;
  if (isPending && !shown) return <Loading />;
  if (!preview) return <Text size="sm">This project holds nothing under that name. Check its spelling.</Text>;
  return (
    <Stack gap="sm">
      <WhatGoes preview={preview} />
      <Problems problems={start.problems} />
      <Group align="flex-end">
        <TextInput label={`Type “${name}” to confirm`} value={typed} onChange={setTyped} flex={1} />
        <Button color="red" disabled={typed.trim() !== name} loading={start.pending} onClick={erase}>
          Erase for good
        </Button>
      </Group>
    </Stack>
  );
}

function ErasureProgress({ id }: { id: string }): ReactNode {
  const run = useOptionalData(ErasureRun, { id }).data?.project?.run;
  if (run?.failure)
    return (
      <Problems problems={[run.failure]}>
        <RetryButton run={run} />
      </Problems>
    );
  if (run?.status === 'SUCCEEDED')
    return (
      <Group justify="space-between">
        <Text size="sm" role="status">
          The erasure is complete.
        </Text>
        <Button onClick={() => modals.closeAll()}>Done</Button>
      </Group>
    );
  return (
    <Stack gap="sm">
      <Progress value={100} animated aria-label="Erasing" />
      <Text size="sm">Erasing. It goes on if you close this, and the Runs page shows when it has ended.</Text>
    </Stack>
  );
}
