import { Button, Modal, Stack, TextInput } from '@mantine/core';
import { useState, type FormEvent, type ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { IfMay } from '../blocks';
import type { AttributeInput } from '../generated/graphql';
import { AttributeInputs } from '../photos/attribute-inputs';

const CreatePerson = graphql(`
  mutation CreatePerson($project: String!, $input: IdentityInput!) {
    identityCreate(project: $project, input: $input) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const UpdatePerson = graphql(`
  mutation UpdatePerson($project: String!, $id: ID!, $input: IdentityInput!) {
    identityUpdate(project: $project, id: $id, input: $input) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

interface Details {
  name: string;
  attributes: AttributeInput[];
}

/** Edits a person, or adds one. */
export function PersonFormButton({ person }: { person?: Details & { id: string } }): ReactNode {
  const [input, setInput] = useState<Details | null>(null);
  const [create, update] = [
    useAction(CreatePerson, { done: 'Added.' }),
    useAction(UpdatePerson, { done: 'Saved.' }),
  ];
  const title = person ? 'Edit details' : 'Add a person';

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (input && (await (person ? update.run({ id: person.id, input }) : create.run({ input }))))
      setInput(null);
  }

  return (
    <>
      <IfMay to="edit">
        <Button
          variant="default"
          onClick={() => setInput({ name: person?.name ?? '', attributes: person?.attributes ?? [] })}
        >
          {title}
        </Button>
      </IfMay>
      {input && (
        <Modal
          opened
          title={title}
          onClose={() => setInput(null)}
          closeButtonProps={{ 'aria-label': 'Close' }}
        >
          <Stack component="form" onSubmit={save}>
            <TextInput
              required
              data-autofocus
              label="Name or code"
              description="Scores and pairs find their people by this."
              value={input.name}
              onChange={({ target }) => setInput({ ...input, name: target.value })}
            />
            <AttributeInputs
              value={input.attributes}
              onChange={(attributes) => setInput({ ...input, attributes })}
            />
            <Button type="submit" loading={create.pending || update.pending}>
              Save
            </Button>
          </Stack>
        </Modal>
      )}
    </>
  );
}
