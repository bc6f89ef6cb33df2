import { Group, Select, Textarea, TextInput } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { EditForm, useHref } from '../blocks';
import type { ExperimentDetailsFragment, Task } from '../generated/graphql';
import { ScaleInputs, scaleOf, type TypedScale } from '../trials/scale-inputs';
import { ChooserInput } from './chooser-input';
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
  return (
    <EditForm
      saving={update}
      save={() => update.run({ id, input: { ...details, ...scaleOf(scale) } })}
      isIncomplete={!scaleOf(scale)}
      remove={() => remove.run({ id })}
      removal={{
        title: `Delete ${name}?`,
        message: 'Its participants and trials go for good.',
        action: 'Delete experiment',
      }}
      onDone={onDone}
    >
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
      <ChooserInput value={details.chosenBy} onChange={(value) => change({ chosenBy: value })} />
    </EditForm>
  );
}
