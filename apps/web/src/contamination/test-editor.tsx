import { counted } from '@likeness/figures/numbers';
import {
  Alert,
  Button,
  Group,
  MultiSelect,
  Paper,
  Select,
  SimpleGrid,
  Stack,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useState, type FormEvent, type ReactNode } from 'react';
import { graphql, useAction, useProjectData } from '../api';
import { EmptyState, Section, useLeaveWarning } from '../blocks';
import type { TestParametersFragment } from '../generated/graphql';
import { ImportPhotosButton, PhotoWork } from '../photos/photo-work';
import { EnoughPhotos } from '../studies/enough-photos';
import { FieldProblems, Fields } from '../studies/fields';
import {
  designFields,
  draftOf,
  inputOf,
  ruleField,
  testFields,
  withoutMissing,
  type BasePerson,
} from './draft';
import { Workbench } from './workbench';

const TestChoices = graphql(`
  query ContaminationChoices($project: String!) {
    project(slug: $project) {
      contaminationSuites(first: 1000) {
        nodes {
          value: id
          label: name
        }
      }
      mostPhotographed(first: 1000) {
        nodes {
          value: id
          label: name
        }
      }
    }
  }
`);

const CreateTest = graphql(`
  mutation CreateContaminationTest($project: String!, $input: ContaminationTestInput!) {
    contaminationTestCreate(project: $project, input: $input) {
      contaminationTest {
        id
        name
        notes
        parameters {
          ...TestParameters
        }
      }
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const UpdateTest = graphql(`
  mutation UpdateContaminationTest($project: String!, $id: ID!, $input: ContaminationTestInput!) {
    contaminationTestUpdate(project: $project, id: $id, input: $input) {
      contaminationTest {
        id
        name
        notes
        parameters {
          ...TestParameters
        }
      }
      errors {
        field
        message
        remedy
      }
    }
  }
`);

interface TestEditorProps {
  /** One with no id is new. */
  test: {
    id?: string;
    name: string;
    notes: string;
    suite?: { id: string } | null;
    parameters: TestParametersFragment;
    missing: string[];
  };
  /** From an up-to-date run of the saved test. */
  examples?: { identity: string; example: { base: string[]; intruders: string[] } }[];
  onSaved(id: string, options: { run: boolean }): Promise<unknown>;
}

export function TestEditor({ test, examples, onSaved }: TestEditorProps): ReactNode {
  const choices = useProjectData(TestChoices);
  const people = choices.mostPhotographed.nodes;
  const [name, setName] = useInputState(test.name);
  const [notes, setNotes] = useInputState(test.notes);
  const [suite, setSuite] = useState(test.suite?.id ?? null);
  const [draft, setDraft] = useState(withoutMissing(draftOf(test.parameters), test.missing));
  const [opened, open] = useState<string | null>(null);
  const create = useAction(CreateTest, { inline: true });
  const update = useAction(UpdateTest, { inline: true, done: 'Saved.' });
  const { pending, problems } = test.id ? update : create;
  const parameters = inputOf(draft);
  const saved = inputOf(draftOf(test.parameters));
  const unsaved =
    JSON.stringify([name, notes, suite, parameters]) !==
    JSON.stringify([test.name, test.notes, test.suite?.id ?? null, saved]);
  useLeaveWarning(unsaved);

  if (people.length < 2 && !test.id)
    return (
      <EmptyState title="Too few people" action={<ImportPhotosButton />}>
        A test needs photos of at least two. Import a folder with one subfolder per person.
      </EmptyState>
    );

  const { values, base } = draft;
  const intruder = parameters.intruder ? draft.intruder : null;
  const sameRule = (['rule', 'intruder', 'photosPerAverage', 'seed', 'aligned'] as const).every(
    (key) => parameters[key] === saved[key],
  );
  const choiceOf = (identity: string): BasePerson =>
    base.find((each) => each.identity === identity) ?? { identity, photos: null, intruderPhotos: null };
  const basePeople = people.filter(({ value }) =>
    base.length > 0 ? base.some(({ identity }) => identity === value) : value !== intruder,
  );
  const person = basePeople.find(({ value }) => value === opened) ?? basePeople.at(0);
  const setValues = (next: typeof values): void => setDraft({ ...draft, values: next });

  function changeChoice(choice: BasePerson): void {
    setDraft({
      ...draft,
      base:
        base.length > 0 ? base.map((each) => (each.identity === choice.identity ? choice : each)) : [choice],
    });
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const run = (event.nativeEvent as SubmitEvent).submitter?.getAttribute('value') === 'run';
    const input = { name, notes, suite, parameters };
    const made = await (test.id ? update.run({ id: test.id, input }) : create.run({ input }));
    if (!made?.contaminationTest) return;
    const stored = made.contaminationTest;
    // The server trims text and fills in defaults, which would otherwise look like unsaved changes.
    setName(stored.name);
    setNotes(stored.notes);
    setDraft(draftOf(stored.parameters));
    await onSaved(stored.id, { run });
  }

  return (
    <Stack component="form" gap="lg" onSubmit={submit} aria-label="Design">
      <Section title="Design">
        <PhotoWork />
        {test.missing.length > 0 && (
          <Alert color="yellow">
            This test names {counted(test.missing.length, 'person or photo', 'people or photos')} since
            deleted, excluded or reassigned. Check what remains below, and save it before running it again.
          </Alert>
        )}
        <Paper withBorder p="md">
          <Stack gap="sm">
            <SimpleGrid cols={{ base: 1, md: 3 }}>
              <TextInput label="Name" required value={name} onChange={setName} />
              <Select
                label="Suite"
                placeholder="None"
                data={choices.contaminationSuites.nodes}
                value={suite}
                onChange={setSuite}
              />
              <Textarea label="Notes" autosize value={notes} onChange={setNotes} />
              <MultiSelect
                label="Base people"
                placeholder={base.length > 0 ? undefined : 'Everyone'}
                searchable
                limit={100}
                data={people}
                value={base.map(({ identity }) => identity)}
                onChange={(ids) => setDraft({ ...draft, base: ids.map(choiceOf) })}
              />
              <Fields fields={[ruleField]} values={values} onChange={setValues} />
              <Select
                label="The one person"
                placeholder="Someone at random"
                disabled={values.rule !== 'ONE_PERSON'}
                searchable
                limit={100}
                data={people}
                value={intruder}
                onChange={(next) => setDraft({ ...draft, intruder: next })}
              />
            </SimpleGrid>
            <SimpleGrid cols={{ base: 2, md: 3 }} style={{ alignItems: 'end' }}>
              <Fields fields={designFields} values={values} onChange={setValues} />
            </SimpleGrid>
            <EnoughPhotos
              needed={Number(values.photosPerAverage) + 1}
              aligned={parameters.aligned === true}
            />
          </Stack>
        </Paper>
      </Section>
      {person && (
        <Section
          title="Pure and contaminated"
          description={
            base.length === 0 &&
            'Picking photos by hand makes this person the only base person. You can then add others above.'
          }
          actions={
            <Select
              aria-label="Person shown"
              searchable
              limit={100}
              data={basePeople}
              value={person.value}
              allowDeselect={false}
              onChange={open}
            />
          }
        >
          <Paper withBorder p="md">
            <Workbench
              key={person.value}
              person={person}
              others={people.filter((other) => other !== person)}
              choice={choiceOf(person.value)}
              onChange={changeChoice}
              photosPerAverage={Number(values.photosPerAverage)}
              aligned={parameters.aligned === true}
              intruder={intruder}
              example={
                sameRule ? examples?.find(({ identity }) => identity === person.label)?.example : undefined
              }
            />
          </Paper>
        </Section>
      )}
      <FieldProblems fields={testFields} problems={problems} />
      <Group>
        <Button type="submit" value="run" loading={pending}>
          Save and run
        </Button>
        <Button type="submit" variant="default" disabled={pending}>
          Save
        </Button>
        {test.id && unsaved && (
          <Text size="sm" c="dimmed">
            There are unsaved changes.
          </Text>
        )}
      </Group>
    </Stack>
  );
}
