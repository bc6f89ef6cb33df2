import { counted } from '@likeness/figures/numbers';
import { Alert, Button, Group } from '@mantine/core';
import { IconPhoto } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql, useAction, useProjectData } from '../api';
import { EmptyState, IfMay, RunState, useHref } from '../blocks';
import { DetectLandmarks } from './mutations';

const PhotoWorkInHand = graphql(`
  query PhotoWorkInHand($project: String!) {
    project(slug: $project) {
      runs(status: [QUEUED, RUNNING], first: 50) {
        nodes {
          kind
          ...RunState
        }
      }
      photos(filter: { awaitingLandmarks: true, excluded: false }, first: 0) {
        totalCount
      }
    }
  }
`);

/** The steps from an import to its averages, while they are under way or wait to be started. */
export function PhotoWork(): ReactNode {
  const { runs, photos } = useProjectData(PhotoWorkInHand);
  const detect = useAction(DetectLandmarks);
  const [run] = ['import-photos', 'find-landmarks', 'update-averages'].flatMap((step) =>
    runs.nodes.filter(({ kind }) => kind === step),
  );
  if (run) return <RunState run={run} />;
  if (photos.totalCount === 0) return null;
  return (
    <Alert color="gray" py="xs">
      <Group justify="space-between">
        The project has {counted(photos.totalCount, 'photo')} without landmarks, which only studies of aligned
        photos can use.
        <IfMay to="edit">
          <Button size="xs" loading={detect.pending} onClick={() => detect.run({})}>
            Find landmarks
          </Button>
        </IfMay>
      </Group>
    </Alert>
  );
}

export function ImportPhotosButton(): ReactNode {
  return (
    <IfMay to="edit">
      <Button component={Link} href={useHref()('/upload', { kind: 'photos' })} prefetch={false}>
        Import photos
      </Button>
    </IfMay>
  );
}

export function NoPhotos(): ReactNode {
  return (
    <EmptyState
      title="No photos yet"
      icon={IconPhoto}
      action={<ImportPhotosButton />}
      sample={{
        name: 'photos.csv',
        text: 'photo,person,lighting\n001.jpg,p01,frontal\n002.jpg,p01,side\n003.jpg,p02,frontal\n',
      }}
    >
      Drop in a folder with one subfolder per person, or photos with a table of whose they are. Landmarks are
      found, and each person’s average is drawn, by themselves.
    </EmptyState>
  );
}
