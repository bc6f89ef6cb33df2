import { Button, Group, Modal, Stack, Textarea, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { confirm, Problems } from '../blocks';
import { EraseButton } from '../erasure/erase-button';
import type { ParticipantRowFragment } from '../generated/graphql';

const ExcludeParticipant = graphql(`
  mutation ExcludeParticipant($project: String!, $id: ID!, $reason: String!) {
    participantExclude(project: $project, id: $id, reason: $reason) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const IncludeParticipant = graphql(`
  mutation IncludeParticipant($project: String!, $id: ID!) {
    participantInclude(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const UpdateParticipant = graphql(`
  mutation UpdateParticipant($project: String!, $id: ID!, $input: ParticipantInput!) {
    participantUpdate(project: $project, id: $id, input: $input) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const DeleteParticipant = graphql(`
  mutation DeleteParticipant($project: String!, $id: ID!) {
    participantDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

interface FormProps {
  participant: ParticipantRowFragment;
  onDone(): void;
}

function ExclusionForm({ participant: { id }, onDone }: FormProps): ReactNode {
  const [reason, setReason] = useInputState('');
  const exclude = useAction(ExcludeParticipant);
  return (
    <Stack>
      <TextInput
        label="Reason"
        description="Their trials are kept, and you can include them again."
        data-autofocus
        value={reason}
        onChange={setReason}
      />
      <Button
        disabled={!reason.trim()}
        loading={exclude.pending}
        onClick={async () => (await exclude.run({ id, reason })) && onDone()}
      >
        Exclude from every analysis
      </Button>
    </Stack>
  );
}

function DetailsForm({ participant, onDone }: FormProps): ReactNode {
  const { id } = participant;
  const [name, setName] = useInputState(participant.name);
  const [lines, setLines] = useInputState(
    participant.attributes.map((each) => `${each.name} = ${each.value}`).join('\n'),
  );
  const update = useAction(UpdateParticipant, { done: 'Saved.', inline: true });
  const remove = useAction(DeleteParticipant, { done: 'Deleted.' });

  async function save(): Promise<void> {
    const attributes = lines
      .split('\n')
      .filter((line) => line.trim())
      .map((line) => line.split('='))
      .map(([key, ...value]) => ({ name: key.trim(), value: value.join('=').trim() }));
    if (await update.run({ id, input: { name, attributes } })) onDone();
  }
  async function askToDelete(): Promise<void> {
    const question = {
      title: `Delete ${participant.name}?`,
      message: 'Their trials go for good. To keep them, exclude the participant instead.',
      action: 'Delete participant',
    };
    if (await confirm(question)) await remove.run({ id });
  }
  return (
    <Stack>
      <TextInput label="Name" value={name} onChange={setName} />
      <Textarea
        label="Attributes"
        description="One to a line, as in: group = examiner"
        rows={4}
        value={lines}
        onChange={setLines}
      />
      <Problems problems={update.problems} />
      <Group justify="space-between">
        <Button color="red" variant="light" loading={remove.pending} onClick={askToDelete}>
          Delete participant
        </Button>
        <Button loading={update.pending} onClick={save}>
          Save
        </Button>
      </Group>
    </Stack>
  );
}

export function ParticipantActions({ participant }: { participant: ParticipantRowFragment }): ReactNode {
  const { id, name, exclusionReason } = participant;
  const [form, setForm] = useState<'Exclude' | 'Edit' | null>(null);
  const include = useAction(IncludeParticipant);
  const Form = form === 'Edit' ? DetailsForm : ExclusionForm;
  const button = (label: string, onClick: () => unknown): ReactNode => (
    <Button variant="default" size="compact-xs" aria-label={`${label} ${name}`} onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <Group gap="xs" justify="flex-end" wrap="nowrap">
      {exclusionReason == null
        ? button('Exclude', () => setForm('Exclude'))
        : button('Include', () => include.run({ id }))}
      {button('Edit', () => setForm('Edit'))}
      <EraseButton subject={{ participant: id }} name={name} size="compact-xs" />
      {form && (
        <Modal
          opened
          onClose={() => setForm(null)}
          title={`${form} ${name}`}
          closeButtonProps={{ 'aria-label': 'Close' }}
        >
          <Form participant={participant} onDone={() => setForm(null)} />
        </Modal>
      )}
    </Group>
  );
}
