import { Button, Group, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { graphql, useAction, useOptionalData, type Upload } from '../../api';
import { FileDrop, Loading, Problems, Section } from '../../blocks';
import { SavedMappings } from '../../upload/saved-mappings';
import { ColumnMapping } from './column-mapping';
import { FileRoles } from './file-roles';
import { Preview, type ReadingOptions, type Roles } from './preview';
import { DirectionChoice, isDirectionKnown, ScoresSeen } from './scores-seen';

const Import = graphql(`
  mutation ImportScores($project: String!, $files: ScoreFilesInput!, $options: JSON) {
    scoresImport(project: $project, files: $files, options: $options) {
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

const TYPING_MS = 250;

export interface Draft {
  uploads: Upload[];
  /** Null leaves them to be proposed. */
  roles: Roles | null;
  options: ReadingOptions;
}

interface ImportFormProps {
  draft: Draft;
  onChange(draft: Draft): void;
  onStarted(runId: string): void;
}

export function ImportForm({ draft, onChange, onStarted }: ImportFormProps): ReactNode {
  const { uploads, roles, options } = draft;
  const [settled] = useDebouncedValue(options, TYPING_MS);
  const { data, error, isPlaceholderData } = useOptionalData(Preview, {
    uploads: uploads.map(({ id }) => id),
    roles,
    options: settled,
  });
  const start = useAction(Import);
  const changeFiles = (next: Upload[]): void => onChange({ options, uploads: next, roles: null });
  const change = (changed: ReadingOptions): void =>
    onChange({ ...draft, options: { ...options, ...changed } });

  const preview = data?.project?.scorePreview;
  if (error)
    return (
      <Problems problems={[error]}>
        <Button variant="default" size="xs" onClick={() => changeFiles([])}>
          Start again
        </Button>
      </Problems>
    );
  if (!preview) return <Loading />;
  const { roles: files, result, problem } = preview;
  const hasDirection = Boolean(options.direction) || isDirectionKnown(result);
  const isCurrent = !isPlaceholderData && settled === options;

  async function importFiles(): Promise<void> {
    const run = files && (await start.run({ files, options }))?.run;
    if (run) onStarted(run.id);
  }

  return (
    <Stack gap="xl">
      <Section title="1. Files">
        <FileRoles
          uploads={uploads}
          preview={preview}
          onChange={(next) => onChange({ ...draft, roles: next })}
          onRemove={(id) => changeFiles(uploads.filter((upload) => upload.id !== id))}
        />
        {(problem || preview.format !== 'table') && (
          <FileDrop
            label="More files"
            hint="A matrix’s lists of probes and targets, a mask, or the non-match scores."
            onUploaded={(more) => changeFiles([...uploads, ...more])}
          />
        )}
      </Section>
      <Section title="2. How to read them">
        <ColumnMapping
          preview={preview}
          file={preview.files[uploads.findIndex(({ id }) => id === files?.scores)]}
          options={options}
          onChange={change}
        />
        <SavedMappings
          kind="SCORES"
          mapping={options}
          onChoose={(saved) => onChange({ ...draft, options: saved })}
        />
      </Section>
      <Section title="3. Check and import">
        {problem && <Problems problems={[problem]} />}
        {result && <ScoresSeen seen={result} />}
        {!problem && !result && (
          <Text size="sm">These files are too large to try first. The import checks them whole.</Text>
        )}
        {!problem && (
          <DirectionChoice
            seen={result}
            direction={options.direction}
            onChange={(direction) => change({ direction })}
          />
        )}
        <Group>
          <Button
            disabled={!files || !isCurrent || Boolean(problem) || !hasDirection}
            loading={start.pending}
            onClick={importFiles}
          >
            Import scores
          </Button>
          {!hasDirection && (
            <Text size="sm" c="dimmed">
              First say which way the scores run.
            </Text>
          )}
        </Group>
      </Section>
    </Stack>
  );
}
