import { Button, Group, Stack, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { EditButton, EditForm, IfMay } from '../blocks';
import { EraseButton } from '../erasure/erase-button';
import type { ParticipantRowFragment } from '../generated/graphql';
import { AttributeInputs } from '../photos/attribute-inputs';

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
  const [attributes, setAttributes] = useState(participant.attributes);
  const update = useAction(UpdateParticipant, { done: 'Saved.', inline: true });
  const remove = useAction(DeleteParticipant, { done: 'Deleted.' });
  return (
    <EditForm
      saving={update}
      save={() => update.run({ id, input: { name, attributes } })}
      remove={() => remove.run({ id })}
      removal={{
        title: `Delete ${participant.name}?`,
        message: 'Their trials go for good. To keep them, exclude the participant instead.',
        action: 'Delete participant',
      }}
      onDone={onDone}
    >
      <TextInput label="Name" value={name} onChange={setName} />
      <AttributeInputs value={attributes} onChange={setAttributes} />
    </EditForm>
  );
}

export function ParticipantActions({ participant }: { participant: ParticipantRowFragment }): ReactNode {
  const { id, name, exclusionReason } = participant;
  const include = useAction(IncludeParticipant);
  return (
    <Group gap="xs" justify="flex-end" wrap="nowrap">
      {exclusionReason == null ? (
        <EditButton verb="Exclude" of={name}>
          {(close) => <ExclusionForm participant={participant} onDone={close} />}
        </EditButton>
      ) : (
        <IfMay to="edit">
          <Button
            variant="default"
            size="compact-xs"
            aria-label={`Include ${name}`}
            onClick={() => include.run({ id })}
          >
            Include
          </Button>
        </IfMay>
      )}
      <EditButton of={name}>{(close) => <DetailsForm participant={participant} onDone={close} />}</EditButton>
      <EraseButton subject={{ participant: id }} name={name} size="compact-xs" />
    </Group>
  );
}
