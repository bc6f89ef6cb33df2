import { Button, Modal, SegmentedControl, Stack, TextInput, type ButtonProps } from '@mantine/core';
import { useRouter } from 'next/navigation';
import { useState, type FormEvent, type ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { IfMay, useHref } from '../blocks';
import type { Person } from '../identities/person-select';
import { ChoosePeople, ChoosePhotos } from './choose-members';

const CreateAverage = graphql(`
  mutation CreateAverage($project: String!, $input: AverageInput!) {
    averageCreate(project: $project, input: $input) {
      average {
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

const UpdateAverage = graphql(`
  mutation UpdateAverage($project: String!, $id: ID!, $input: AverageInput!) {
    averageUpdate(project: $project, id: $id, input: $input) {
      average {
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

interface Draft {
  /** Of the saved average to change. */
  id?: string;
  name: string;
  photos: string[];
  people: Person[];
}

function AverageForm({ start, onClose }: { start: Draft; onClose(): void }): ReactNode {
  const [draft, setDraft] = useState(start);
  const { id, name, photos, people } = draft;
  const [kind, setKind] = useState(photos.length > 0 ? 'photos' : 'people');
  const [create, update] = [useAction(CreateAverage), useAction(UpdateAverage)];
  const [router, href] = [useRouter(), useHref()];
  const members = kind === 'photos' ? photos : people.map((person) => person.id);

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    const input = { name, [kind]: members };
    const average = (await (id ? update.run({ id, input }) : create.run({ input })))?.average;
    if (!average) return;
    onClose();
    router.push(href('/averages', { id: average.id }));
  }

  return (
    <Stack component="form" onSubmit={save}>
      <TextInput
        required
        data-autofocus
        label="Name"
        value={name}
        onChange={({ target }) => setDraft({ ...draft, name: target.value })}
      />
      <SegmentedControl
        aria-label="Made of"
        value={kind}
        onChange={setKind}
        data={[
          { value: 'people', label: 'A group of people' },
          { value: 'photos', label: 'Chosen photos' },
        ]}
      />
      {kind === 'photos' ? (
        <ChoosePhotos value={photos} onChange={(chosen) => setDraft({ ...draft, photos: chosen })} />
      ) : (
        <ChoosePeople value={people} onChange={(chosen) => setDraft({ ...draft, people: chosen })} />
      )}
      <Button type="submit" disabled={members.length === 0} loading={create.pending || update.pending}>
        Save and draw
      </Button>
    </Stack>
  );
}

export function AverageFormButton({ start, ...button }: ButtonProps & { start: Draft }): ReactNode {
  const [opened, setOpened] = useState(false);
  const close = (): void => setOpened(false);
  return (
    <>
      <IfMay to="edit">
        <Button {...button} onClick={() => setOpened(true)} />
      </IfMay>
      <Modal
        opened={opened}
        onClose={close}
        size="xl"
        title={start.id ? 'Change the average' : 'New average'}
        closeButtonProps={{ 'aria-label': 'Close' }}
      >
        <AverageForm start={start} onClose={close} />
      </Modal>
    </>
  );
}
