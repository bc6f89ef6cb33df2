import { count, counted } from '@likeness/figures/numbers';
import {
  Accordion,
  Alert,
  Autocomplete,
  Button,
  Checkbox,
  Group,
  List,
  Select,
  Stack,
  Text,
} from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { graphql, isActive, useAction, useOptionalData, type Upload } from '../api';
import { FileDrop, Loading, Problems, RunState, Section, useHref, useUrlState } from '../blocks';
import { taskChoices } from '../experiments/wording';
import type { Task, TrialImportQuery } from '../generated/graphql';
import { FileSample } from '../upload/file-sample';
import { SavedMappings } from '../upload/saved-mappings';
import { finished, type Mapping } from './mapping';
import { MappingEditor } from './mapping-editor';
import { scaleOf, type TypedScale } from './scale-inputs';
import { ResponseValues, ScaleStep } from './scale-step';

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

const TrialImport = graphql(`
  query TrialImport($project: String!, $run: ID!) {
    project(slug: $project) {
      trialImport(run: $run) {
        run {
          ...RunState
        }
        result {
          experimentId
          experiment
          participants
          trials
          repeatedParticipants
          warnings
        }
      }
    }
  }
`);

type Progress = NonNullable<TrialImportQuery['project']>['trialImport'];

export function TrialsUpload(): ReactNode {
  const [uploads, setUploads] = useState<Upload[] | null>(null);
  const [run, setRun] = useState<string | null>(null);
  const progress = useOptionalData(TrialImport, run ? { run } : null).data?.project?.trialImport;
  function restart(files: Upload[] | null): void {
    setRun(null);
    setUploads(files);
  }
  if (uploads && !progress?.result)
    return (
      <ImportSteps uploads={uploads} progress={progress} onStarted={setRun} onCancel={() => restart(null)} />
    );
  return (
    <Stack>
      {progress?.result && <Imported result={progress.result} />}
      <FileDrop
        label="Files of trials"
        hint="One table, or a file for each participant: CSV, xlsx or JSON, plain or as PsychoPy and jsPsych write them. You see how they are read before anything is added."
        onUploaded={restart}
      />
    </Stack>
  );
}

function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <Alert color="yellow">
      <List size="sm">
        {warnings.map((warning) => (
          <List.Item key={warning}>{warning}</List.Item>
        ))}
      </List>
    </Alert>
  );
}

function Imported({ result }: { result: NonNullable<Progress['result']> }): ReactNode {
  const href = useHref();
  const {
    experimentId: id,
    experiment,
    trials,
    participants,
    repeatedParticipants: repeated,
    warnings,
  } = result;
  return (
    <>
      <Alert
        color="teal"
        role="status"
        title={
          trials > 0
            ? `Added ${counted(trials, 'trial')} of ${counted(participants, 'participant')} to “${experiment}”`
            : 'Nothing was added'
        }
      >
        <Stack gap="sm">
          {repeated > 0 &&
            `The trials of ${counted(repeated, 'participant')} were in “${experiment}” already.`}
          <Group>
            <Button component={Link} href={href('/comparison', { experiments: id })} prefetch={false}>
              Compare with algorithms
            </Button>
            <Button
              component={Link}
              href={href('/experiments/experiment', { id })}
              prefetch={false}
              variant="default"
            >
              Open the experiment
            </Button>
          </Group>
        </Stack>
      </Alert>
      <Warnings warnings={warnings} />
    </>
  );
}

interface StepsProps {
  uploads: Upload[];
  progress?: Progress;
  onStarted(run: string): void;
  onCancel(): void;
}

function ImportSteps({ uploads: files, progress, onStarted, onCancel }: StepsProps): ReactNode {
  const uploads = files.map(({ id }) => id);
  const [edited, setEdited] = useState<Mapping>({});
  const [typedScale, setScale] = useState<TypedScale | null>(null);
  const [details, changeDetails] = useSetState({
    experiment: useUrlState('experiment', '')[0],
    task: 'PAIR_MATCHING' as Task,
    skipBadTrials: false,
  });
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
    problem,
    ratingValues,
    mapping: proposed,
  } = data.project.trialsPreview;
  const mapping: Mapping = { ...(proposed as Mapping), ...edited };
  const scale = typedScale ?? mapping.scale ?? { sureSame: '', sureDifferent: '' };
  const settled = { ...finished(mapping), scale: scaleOf(scale) ?? undefined };
  const change = (changes: Mapping): void => setEdited({ ...mapping, ...changes });
  // Once it has had to open, it stays open while the user works in it.
  if (problem && isOpen === null) setOpen(true);
  function choose(saved: Mapping): void {
    setEdited(saved);
    setScale(null);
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
        <SavedMappings<Mapping> kind="TRIALS" mapping={settled} onChoose={choose} />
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
        <ResponseValues responses={ratingValues} mapping={mapping} change={change} />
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
            data={data.project.experiments.nodes.map(({ name }) => name)}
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
          {seen && !settled.scale && (
            <Text size="sm" c="dimmed">
              Confirm the scale first.
            </Text>
          )}
        </Group>
      </Section>
    </Stack>
  );
}
