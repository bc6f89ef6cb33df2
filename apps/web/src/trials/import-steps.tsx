import { count, counted } from '@likeness/figures/numbers';
import { Accordion, Autocomplete, Button, Checkbox, Group, Select, Stack, Text } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { graphql, isActive, useAction, useOptionalData, type Upload } from '../api';
import { inNameOrder, Loading, Problems, RunState, Section, useUrlState } from '../blocks';
import { ChooserInput } from '../experiments/chooser-input';
import { taskChoices } from '../experiments/wording';
import type { Task, TrialImportQuery } from '../generated/graphql';
import { FileSample } from '../upload/file-sample';
import { SavedMappings } from '../upload/saved-mappings';
import { Warnings } from '../upload/warnings';
import { finished, type Mapping } from './mapping';
import { MappingEditor } from './mapping-editor';
import { scaleOf, type TypedScale } from './scale-inputs';
import { lacksRatings, ResponseValues, ScaleStep } from './scale-step';

graphql(`
  fragment TrialsPreview on TrialsPreview {
    files {
      name
      header
      rows
      columns {
        name
        values {
          value
        }
      }
    }
    mapping
    ratingValues {
      value
      count
    }
    result {
      isPartial
      trials
      participants
      withoutResponse
      matchMean
      nonMatchMean
      lowestRating
      highestRating
      header
      rows
      warnings
    }
    problem {
      message
      remedy
    }
  }
`);

const PreviewTrials = graphql(`
  query PreviewTrials($project: String!, $uploads: [ID!]!, $mapping: JSON) {
    project(slug: $project) {
      trialsPreview(uploads: $uploads, mapping: $mapping) {
        ...TrialsPreview
      }
      experiments(first: 1000) {
        nodes {
          name
        }
      }
    }
  }
`);

const ImportTrials = graphql(`
  mutation ImportTrials($project: String!, $input: TrialsImportInput!) {
    trialsImport(project: $project, input: $input) {
      run {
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

export type Progress = NonNullable<TrialImportQuery['project']>['trialImport'];

interface StepsProps {
  uploads: Upload[];
  progress?: Progress;
  onStarted(run: string): void;
  onCancel(): void;
}

export function ImportSteps({ uploads: files, progress, onStarted, onCancel }: StepsProps): ReactNode {
  const uploads = files.map(({ id }) => id);
  const [edited, setEdited] = useState<Mapping>({});
  const [typedScale, setScale] = useState<TypedScale | null>(null);
  const [details, changeDetails] = useSetState({
    experiment: useUrlState('experiment', '')[0],
    task: 'PAIR_MATCHING' as Task,
    chosenBy: null as string | null,
    skipBadTrials: false,
  });
  const [choices, setChoices] = useState(0);
  const [isOpen, setOpen] = useState<boolean | null>(null);
  const start = useAction(ImportTrials, { inline: true });
  const { data, error, isPlaceholderData } = useOptionalData(PreviewTrials, {
    uploads,
    mapping: finished(edited),
  });
  if (!data?.project)
    return error ? (
      <Problems problems={[error]}>
        <Button variant="default" onClick={onCancel}>
          Start again
        </Button>
      </Problems>
    ) : (
      <Loading />
    );

  const {
    files: [file],
    result: seen,
    problem: refusal,
    ratingValues,
    mapping: proposed,
  } = data.project.trialsPreview;
  const mapping: Mapping = { ...(proposed as Mapping), ...edited };
  // Keys that have no rating yet are asked for, which says more than the reader's complaint about them.
  const isAskingForRatings = lacksRatings(ratingValues, mapping);
  const problem = isAskingForRatings || (isPlaceholderData && !isOpen) ? null : refusal;
  const scale = typedScale ?? mapping.scale ?? { sureSame: '', sureDifferent: '' };
  const settled = { ...finished(mapping), scale: scaleOf(scale) ?? undefined };
  const change = (changes: Mapping): void => setEdited({ ...mapping, ...changes });
  // Once it has had to open, it stays open while the user works in it.
  if (problem && isOpen === null) setOpen(true);
  function choose(saved: Mapping): void {
    setEdited(saved);
    setScale(null);
    // The inputs for ratings keep what was typed until they are made anew.
    setChoices(choices + 1);
  }
  async function importAll(): Promise<void> {
    const started = await start.run({
      input: { ...details, experiment: details.experiment.trim() || null, uploads, mapping: settled },
    });
    if (started?.run) onStarted(started.run.id);
  }

  return (
    <Stack gap="xl">
      <Section
        title="1. Check how the trials are read"
        description={
          files.length > 1 ? `${file.name} and ${counted(files.length - 1, 'other file')}` : file.name
        }
      >
        <Accordion
          variant="contained"
          order={3}
          value={isOpen ? 'mapping' : null}
          onChange={(value) => setOpen(value !== null)}
        >
          <Accordion.Item value="mapping" bg="var(--surface)">
            <Accordion.Control>Change the columns, the rows or the truth</Accordion.Control>
            <Accordion.Panel>
              <Stack>
                <FileSample file={{ ...file, rows: file.rows.slice(0, 4) }} />
                <MappingEditor
                  mapping={mapping}
                  columns={file.columns}
                  change={change}
                  onPreset={(preset) => setEdited({ preset })}
                />
              </Stack>
            </Accordion.Panel>
          </Accordion.Item>
        </Accordion>
        <ResponseValues key={choices} responses={ratingValues} mapping={mapping} change={change} />
        {problem && <Problems problems={[problem]} />}
        {seen && (
          <>
            <Text size="sm" role="status">
              {seen.isPartial ? 'The start of the files holds' : 'Found'} {counted(seen.trials, 'trial')} of{' '}
              {counted(seen.participants, 'participant')}
              {seen.withoutResponse > 0 && `, ${count(seen.withoutResponse)} without a response`}.
              {seen.matchMean == null &&
                seen.nonMatchMean == null &&
                ' Which pairs are the same person will come from the scores.'}
            </Text>
            <FileSample
              file={{ name: 'As they will be imported', header: seen.header, rows: seen.rows.slice(0, 5) }}
            />
            <Warnings warnings={seen.warnings} />
          </>
        )}
        <SavedMappings<Mapping> kind="TRIALS" mapping={settled} onChoose={choose} />
      </Section>
      <Section title="2. Confirm the ends of the scale">
        <ScaleStep seen={seen} value={scale} onChange={setScale} />
      </Section>
      <Section title="3. Import">
        <Group align="flex-end">
          <Autocomplete
            label="Experiment"
            description="A new name, or one that these participants join"
            w={320}
            placeholder="Named after the file"
            data={inNameOrder(data.project.experiments.nodes).map(({ name }) => name)}
            value={details.experiment}
            onChange={(experiment) => changeDetails({ experiment })}
          />
          <Select
            label="Task"
            data={taskChoices}
            allowDeselect={false}
            value={details.task}
            onChange={(task) => changeDetails({ task: task as Task })}
          />
          <ChooserInput value={details.chosenBy} onChange={(chosenBy) => changeDetails({ chosenBy })} />
        </Group>
        <RunState run={progress?.run} />
        <Problems problems={start.problems} />
        {progress?.run.failure && (
          <Checkbox
            label="Go on without trials of unknown pairs, disputed truth or ratings off the scale"
            checked={details.skipBadTrials}
            onChange={({ target }) => changeDetails({ skipBadTrials: target.checked })}
          />
        )}
        <Group>
          <Button
            disabled={!seen || !settled.scale || isPlaceholderData}
            loading={start.pending || isActive(progress?.run)}
            onClick={importAll}
          >
            Import trials
          </Button>
          <Button variant="default" onClick={onCancel}>
            Choose other files
          </Button>
          {(isAskingForRatings || (seen && !settled.scale)) && (
            <Text size="sm" c="dimmed">
              {seen ? 'Confirm the scale first.' : 'Give each response its rating first.'}
            </Text>
          )}
        </Group>
      </Section>
    </Stack>
  );
}
