import { Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { EditForm } from '../blocks';
import type { AttributeInput } from '../generated/graphql';
import { AttributeInputs } from '../photos/attribute-inputs';

const Update = graphql(`
  mutation UpdatePair($project: String!, $id: ID!, $attributes: [AttributeInput!]!) {
    pairUpdate(project: $project, id: $id, attributes: $attributes) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const Remove = graphql(`
  mutation RemovePair($project: String!, $id: ID!) {
    pairDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

interface PairFormProps {
  pair: { id: string; attributes: AttributeInput[] };
  onDone(): void;
}

export function PairForm({ pair: { id, attributes: saved }, onDone }: PairFormProps): ReactNode {
  const [attributes, setAttributes] = useState(saved);
  const update = useAction(Update, { done: 'Saved.', inline: true });
  const remove = useAction(Remove, { done: 'Pair removed.' });
  return (
    <EditForm
      saving={update}
      save={() => update.run({ id, attributes })}
      remove={() => remove.run({ id })}
      removal={{
        title: 'Remove this pair?',
        message: 'No other pair takes its place.',
        action: 'Remove pair',
      }}
      onDone={onDone}
    >
      <Text size="sm">People’s results can be split and filtered by a pair’s attributes.</Text>
      <AttributeInputs value={attributes} onChange={setAttributes} />
    </EditForm>
  );
}
