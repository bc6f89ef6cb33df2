import { Button, Group, Paper, Stack, Textarea, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useState, type FormEvent, type ReactNode } from 'react';
import { graphql, useAction } from '../api';
import { confirm, useHref } from '../blocks';
import type { StudyKind } from '../generated/graphql';
import { EnoughPhotos } from './enough-photos';
import { FieldProblems, Fields, parametersOf, valuesOf } from './fields';
import { studyKinds } from './kinds';

const CreateStudy = graphql(`
  mutation CreateStudy($project: String!, $kind: StudyKind!, $input: StudyInput!) {
    studyCreate(project: $project, kind: $kind, input: $input) {
      study {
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

const UpdateStudy = graphql(`
  mutation UpdateStudy($project: String!, $id: ID!, $input: StudyInput!) {
    studyUpdate(project: $project, id: $id, input: $input) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const DeleteStudy = graphql(`
  mutation DeleteStudy($project: String!, $id: ID!) {
    studyDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const NEW_EXPORT = {
  title: 'Make a new export?',
  message:
    'The scores that came back belong to the present one, so its result will no longer be shown. To keep it in view, choose “New study” instead.',
  action: 'Make a new export',
};

interface StudyFormProps {
  kind: StudyKind;
  /** One with no id is new. */
  study: { id?: string; name: string; notes: string; parameters: object; lastRound?: number };
  onCreated(id: string): void;
}

export function StudyForm({ kind, study, onCreated }: StudyFormProps): ReactNode {
  const { fields, path, photosNeeded } = studyKinds[kind];
  const [name, setName] = useInputState(study.name);
  const [notes, setNotes] = useInputState(study.notes);
  const [values, setValues] = useState(valuesOf(fields, study.parameters));
  const create = useAction(CreateStudy, { inline: true });
  const update = useAction(UpdateStudy, { inline: true, done: 'Saved.' });
  const remove = useAction(DeleteStudy, { leaveTo: useHref()(path) });
  const { id } = study;
  const save = id ? update : create;
  const parameters = parametersOf(fields, values);
  const changed =
    JSON.stringify(parameters) !== JSON.stringify(parametersOf(fields, valuesOf(fields, study.parameters)));

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (changed && study.lastRound && !(await confirm(NEW_EXPORT))) return;
    if (id) {
      if (!(await update.run({ id, input: { name, notes, ...(changed && { parameters }) } }))) return;
    } else {
      const made = (await create.run({ kind, input: { name, notes, parameters } }))?.study;
      if (!made) return;
      onCreated(made.id);
    }
    // The button can lie below the fold, and the progress is at the top.
    scrollTo({ top: 0 });
  }

  async function confirmDeletion(id: string): Promise<void> {
    const message = 'Its parameters and notes go for good, with any scores that came back for it.';
    if (await confirm({ title: `Delete “${study.name}”?`, message, action: 'Delete study' }))
      await remove.run({ id });
  }

  return (
    <Paper component="form" withBorder p="md" onSubmit={submit} aria-label="Parameters">
      <Stack gap="sm">
        <TextInput label="Name" required value={name} onChange={setName} />
        <Fields fields={fields} values={values} onChange={setValues} />
        <Textarea label="Notes" autosize minRows={2} value={notes} onChange={setNotes} />
        {photosNeeded && <EnoughPhotos needed={photosNeeded(values)} aligned={parameters.aligned === true} />}
        <FieldProblems fields={fields} problems={save.problems} />
        <Group justify="space-between">
          <Button type="submit" loading={save.pending}>
            {id && !changed ? 'Save' : 'Save and run'}
          </Button>
          {id && (
            <Button variant="subtle" color="red" onClick={() => confirmDeletion(id)}>
              Delete
            </Button>
          )}
        </Group>
      </Stack>
    </Paper>
  );
}
