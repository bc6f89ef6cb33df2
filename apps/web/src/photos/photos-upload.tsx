import { count, counted } from '@likeness/figures/numbers';
import { Button, Select, Stack, Switch, TextInput } from '@mantine/core';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { graphql, useAction, useProjectData, type Upload } from '../api';
import {
  Controls,
  DataTable,
  FileDrop,
  Loading,
  ProjectLink,
  RunState,
  Section,
  Stats,
  useHref,
  useUrlState,
} from '../blocks';
import type { PointFrame } from '../generated/graphql';
import { PhotoWork } from './photo-work';

const ImportPhotos = graphql(`
  mutation ImportPhotos($project: String!, $uploads: [ID!]!, $options: PhotoImportOptions) {
    photosImport(project: $project, uploads: $uploads, options: $options) {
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

const ImportedPhotos = graphql(`
  query ImportedPhotos($project: String!, $run: ID!) {
    project(slug: $project) {
      photos(first: 0) {
        totalCount
      }
      usable: photos(filter: { usable: true }, first: 0) {
        totalCount
      }
      toReview: photos(filter: { needsReview: true }, first: 0) {
        totalCount
      }
      photoImport(run: $run) {
        run {
          ...RunState
        }
        result {
          photosAdded
          photosHeld
          peopleAdded
          landmarksAdded
          described
          copies
          problems {
            file
            message
            remedy
          }
        }
      }
    }
  }
`);

function Outcome({ id }: { id: string }): ReactNode {
  const { photoImport, photos, usable, toReview } = useProjectData(ImportedPhotos, { run: id });
  const { run, result } = photoImport;
  const href = useHref();
  if (!result) return <RunState run={run} />;
  return (
    <Section
      title="Imported"
      description={
        usable.totalCount > 0 && (
          <>
            {count(usable.totalCount)} of the project’s {counted(photos.totalCount, 'photo')} can be averaged.{' '}
            {toReview.totalCount > 0 && (
              <ProjectLink to="/review" underline="always">
                Review {counted(toReview.totalCount, 'photo')}.
              </ProjectLink>
            )}
          </>
        )
      }
      actions={
        <Button component={Link} href={href('/people')} prefetch={false}>
          See the people
        </Button>
      }
    >
      <Stats
        items={[
          {
            label: 'Photos added',
            value: count(result.photosAdded),
            note: result.photosHeld > 0 && `${count(result.photosHeld)} held already`,
          },
          { label: 'People added', value: count(result.peopleAdded) },
          { label: 'Landmarks read', value: count(result.landmarksAdded), note: 'from files' },
          { label: 'Described', value: count(result.described), note: 'people and photos, from tables' },
          { label: 'Copies', value: count(result.copies), note: result.copies > 0 && 'flagged for review' },
        ]}
      />
      <PhotoWork />
      {result.problems.length > 0 && (
        <DataTable
          title="Left out"
          rows={result.problems}
          columns={[
            { header: 'Left out', value: ({ message }) => message },
            { header: 'What to do', value: ({ remedy }) => remedy },
          ]}
        />
      )}
    </Section>
  );
}

export function PhotosUpload(): ReactNode {
  const [runId, setRunId] = useUrlState('photoImport');
  const [person, setPerson] = useUrlState('person', '');
  const [pointFrame, setPointFrame] = useState<PointFrame>('DISPLAYED');
  const [detect, setDetect] = useState(true);
  const start = useAction(ImportPhotos);

  async function importUploads(uploads: Upload[]): Promise<void> {
    const options = { person: person.trim() || null, pointFrame, detect };
    const run = (await start.run({ uploads: uploads.map(({ id }) => id), options }))?.run;
    if (run) setRunId(run.id);
  }

  return (
    <Stack>
      <Controls>
        <TextInput
          label="Whose photos"
          placeholder="As their folders say"
          value={person}
          onChange={(event) => setPerson(event.target.value)}
        />
        <Select
          label="Points in landmark files refer to"
          w={280}
          allowDeselect={false}
          value={pointFrame}
          onChange={(frame) => setPointFrame(frame as PointFrame)}
          data={[
            { value: 'DISPLAYED', label: 'The photo as shown, upright' },
            { value: 'STORED', label: 'Its pixels before EXIF rotation' },
          ]}
        />
        <Switch label="Find missing landmarks" checked={detect} onChange={() => setDetect(!detect)} />
      </Controls>
      <FileDrop
        label="Photos, a folder or a zip"
        hint="One subfolder per person, or a table with the columns photo and person. Other columns become attributes. Landmark files (.tem, .pts, dlib XML) may lie beside the photos. JPEG, PNG, WebP, TIFF, PGM and BMP are read."
        folderLabel="A folder of photos"
        onUploaded={importUploads}
      />
      {start.pending ? <Loading /> : runId && <Outcome id={runId} />}
    </Stack>
  );
}
