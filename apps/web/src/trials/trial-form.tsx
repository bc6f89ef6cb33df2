import { Group, NumberInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { EditForm } from '../blocks';
import type { AttributeInput } from '../generated/graphql';
import { AttributeInputs } from '../photos/attribute-inputs';

const Update = graphql(`
  mutation UpdateTrial($project: String!, $id: ID!, $input: TrialInput!) {
    trialUpdate(project: $project, id: $id, input: $input) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const Delete = graphql(`
  mutation DeleteTrial($project: String!, $id: ID!) {
    trialDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

interface TrialFormProps {
  trial: { id: string; rating?: number | null; rtMs?: number | null; attributes: AttributeInput[] };
  onDone(): void;
}

const numberOrNull = (typed: number | string): number | null => (typed === '' ? null : Number(typed));

export function TrialForm({ trial: { id, ...trial }, onDone }: TrialFormProps): ReactNode {
  const [rating, setRating] = useState<number | string>(trial.rating ?? '');
  const [rtMs, setRtMs] = useState<number | string>(trial.rtMs ?? '');
  const [attributes, setAttributes] = useState(trial.attributes);
  const update = useAction(Update, { done: 'Saved.', inline: true });
  const remove = useAction(Delete, { done: 'Trial deleted.' });
  return (
    <EditForm
      saving={update}
      save={() =>
        update.run({ id, input: { rating: numberOrNull(rating), rtMs: numberOrNull(rtMs), attributes } })
      }
      remove={() => remove.run({ id })}
      removal={{ title: 'Delete this trial?', message: 'It goes for good.', action: 'Delete trial' }}
      onDone={onDone}
    >
      <Group grow>
        <NumberInput
          label="Rating"
          placeholder="No response"
          data-autofocus
          value={rating}
          onChange={setRating}
        />
        <NumberInput label="Reaction time (ms)" allowNegative={false} value={rtMs} onChange={setRtMs} />
      </Group>
      <AttributeInputs value={attributes} onChange={setAttributes} />
    </EditForm>
  );
}
