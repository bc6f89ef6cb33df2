'use client';

import { counted } from '@likeness/figures/numbers';
import { Button, Group } from '@mantine/core';
import { IconStack2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useAction, useProjectData } from '../api';
import {
  confirm,
  EmptyState,
  IfMay,
  inNameOrder,
  Page,
  ProjectLink,
  Section,
  useHref,
  usePaging,
  useUrlState,
} from '../blocks';
import { FaceCard, FaceGrid } from '../photos/face-grid';
import { PhotoGrid } from '../photos/photo-grid';
import { NoPhotos, PhotoWork } from '../photos/photo-work';
import { AverageFormButton } from './average-form';
import { AverageMethod, AverageView } from './average-view';

const SavedAverages = graphql(`
  query SavedAverages($project: String!, $first: Int!, $offset: Int!) {
    project(slug: $project) {
      averages(first: $first, offset: $offset) {
        totalCount
        nodes {
          id
          name
          people {
            id
          }
          drawing {
            thumbnailUrl
            photoCount
          }
        }
      }
      photos(first: 1) {
        nodes {
          id
        }
      }
    }
  }
`);

const SavedAverage = graphql(`
  query SavedAverage($project: String!, $id: ID!) {
    project(slug: $project) {
      average(id: $id) {
        name
        chosenPhotoIds
        people {
          id
          name
        }
        ...AverageView
      }
    }
  }
`);

const DeleteAverage = graphql(`
  mutation DeleteAverage($project: String!, $id: ID!) {
    averageDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

function contentsOf({
  people,
  drawing,
}: {
  people: unknown[];
  drawing?: { photoCount: number } | null;
}): string {
  const photos = counted(drawing?.photoCount ?? 0, 'photo');
  return people.length > 0 ? `${counted(people.length, 'person', 'people')} in ${photos}` : photos;
}

function AllAverages(): ReactNode {
  const paging = usePaging(48);
  const { averages, photos } = useProjectData(SavedAverages, paging.variables);
  const href = useHref();
  const create = (
    <AverageFormButton start={{ name: '', photos: [], people: [] }}>New average</AverageFormButton>
  );
  if (photos.nodes.length === 0)
    return (
      <Page title="Averages">
        <NoPhotos />
      </Page>
    );
  return (
    <Page
      title="Averages"
      description={
        <>
          Saved averages of chosen photos, or of groups of people. Each person’s own is in{' '}
          <ProjectLink to="/people" underline="always">
            People and photos
          </ProjectLink>
          .
        </>
      }
      actions={averages.totalCount > 0 && create}
    >
      <PhotoWork />
      {averages.totalCount === 0 && (
        <EmptyState title="No saved averages yet" icon={IconStack2} action={create}>
          Average any photos that you choose, or a group such as everyone with one attribute.
        </EmptyState>
      )}
      <FaceGrid paging={paging} totalCount={averages.totalCount}>
        {averages.nodes.map((average) => (
          <FaceCard
            key={average.id}
            href={href('/averages', { id: average.id })}
            image={average.drawing?.thumbnailUrl}
            title={average.name ?? ''}
            note={contentsOf(average)}
          />
        ))}
      </FaceGrid>
    </Page>
  );
}

function OneAverage({ id }: { id: string }): ReactNode {
  const { average } = useProjectData(SavedAverage, { id });
  const { people, chosenPhotoIds: photos } = average;
  const name = average.name ?? 'Average';
  const remove = useAction(DeleteAverage, { leaveTo: useHref()('/averages') });

  async function confirmDelete(): Promise<void> {
    if (await confirm({ title: `Delete ${name}?`, message: 'Its photos stay.', action: 'Delete average' }))
      await remove.run({ id });
  }

  return (
    <Page
      title={name}
      answer={
        average.drawing
          ? `The average of ${contentsOf(average)}.`
          : average.upToDate && 'None of its photos is in use with landmarks.'
      }
      actions={
        <>
          <AverageFormButton variant="default" start={{ id, name, photos, people }}>
            Change
          </AverageFormButton>
          <IfMay to="edit">
            <Button variant="light" color="red" onClick={confirmDelete}>
              Delete
            </Button>
          </IfMay>
        </>
      }
      method={<AverageMethod />}
    >
      <AverageView average={average} name={name} />
      <Section title={people.length > 0 ? 'People' : 'Photos'}>
        {people.length > 0 ? (
          <Group>
            {inNameOrder(people).map((person) => (
              <ProjectLink key={person.id} to="/people/person" with={{ id: person.id }}>
                {person.name}
              </ProjectLink>
            ))}
          </Group>
        ) : (
          <PhotoGrid filter={{ ids: photos }} />
        )}
      </Section>
    </Page>
  );
}

export function AveragesPage(): ReactNode {
  const [id] = useUrlState('id');
  return id ? <OneAverage id={id} /> : <AllAverages />;
}
