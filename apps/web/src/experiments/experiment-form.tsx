import { Button, Group, Select, Stack, Textarea, TextInput } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { confirm, Problems, useHref } from '../blocks';
import type { ExperimentDetailsFragment, Task } from '../generated/graphql';
import { ScaleInputs, scaleOf, type TypedScale } from '../trials/scale-inputs';
import { taskChoices } from './wording';

graphql(`
  fragment ExperimentDetails on Experiment {
    id
    name
    description
    task
    sureSame
    sureDifferent
    exposureMs
    chosenBy
  }
`);

const UpdateExperiment = graphql(`
  mutation UpdateExperiment($project: String!, $id: ID!, $input: ExperimentInput!) {
    experimentUpdate(project: $project, id: $id, input: $input) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const DeleteExperiment = graphql(`
  mutation DeleteExperiment($project: String!, $id: ID!) {
    experimentDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export function ExperimentForm({
  experiment,
  onDone,
}: {
  experiment: ExperimentDetailsFragment;
  onDone(): void;
}): ReactNode {
  const { id, name, description, task, chosenBy, sureSame, sureDifferent } = experiment;
  const [details, change] = useSetState({ name, description, task, chosenBy });
  const [scale, setScale] = useState<TypedScale>({ sureSame, sureDifferent });
  const update = useAction(UpdateExperiment, { done: 'Saved.', inline: true });
  const remove = useAction(DeleteExperiment, { leaveTo: useHref()('/experiments') });

  async function save(): Promise<void> {
    if (await update.run({ id, input: { ...details, ...scaleOf(scale) } })) onDone();
  }
  async function askToDelete(): Promise<void> {
    const question = {
      title: `Delete ${name}?`,
      message: 'Its participants and trials go for good.',
      action: 'Delete experiment',
    };
    if (await confirm(question)) await remove.run({ id });
  }
  return (
    <Stack>
      <TextInput
        label="Name"
        value={details.name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <Textarea
        label="Notes"
        value={details.description}
        onChange={({ target }) => change({ description: target.value })}
      />
      <Select
        label="Task"
        data={taskChoices}
        allowDeselect={false}
        value={details.task}
        onChange={(value) => change({ task: value as Task })}
      />
      <Group>
        <ScaleInputs value={scale} onChange={setScale} />
      </Group>
      <TextInput
        label="Algorithm that chose the pairs"
        description="It gets no verdict on them."
        value={details.chosenBy ?? ''}
        onChange={({ target }) => change({ chosenBy: target.value || null })}
      />
      <Problems problems={update.problems} />
      <Group justify="space-between">
        <Button color="red" variant="light" loading={remove.pending} onClick={askToDelete}>
          Delete experiment
        </Button>
        <Button disabled={!scaleOf(scale)} loading={update.pending} onClick={save}>
          Save
        </Button>
      </Group>
    </Stack>
  );
}
