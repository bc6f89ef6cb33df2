'use client';

import { counted } from '@likeness/figures/numbers';
import { Button, Text, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { Page, ProjectLink, Section, useHref, usePaging, useUrlState } from '../blocks';
import { LandmarkExportMenu } from '../landmarks/export-menu';
import { FaceCard, FaceGrid } from '../photos/face-grid';
import { PhotoGrid } from '../photos/photo-grid';
import { ImportPhotosButton, NoPhotos, PhotoWork } from '../photos/photo-work';
import { PersonFormButton } from './person-form';

const PeopleGallery = graphql(`
  query PeopleGallery($project: String!, $search: String, $first: Int!, $offset: Int!) {
    project(slug: $project) {
      identities(search: $search, first: $first, offset: $offset) {
        totalCount
        nodes {
          id
          name
          photoCount
          attributes {
            value
          }
          average {
            drawing {
              thumbnailUrl
            }
          }
          photos(first: 1) {
            nodes {
              thumbnailUrl
            }
          }
        }
      }
      everyone: identities(first: 0) {
        totalCount
      }
      photos(first: 0) {
        totalCount
      }
      toReview: photos(filter: { needsReview: true }, first: 0) {
        totalCount
      }
      unsorted: photos(filter: { hasIdentity: false }, first: 0) {
        totalCount
      }
    }
  }
`);

export function PeoplePage(): ReactNode {
  const [search, setSearch] = useUrlState('search', '');
  const paging = usePaging(48);
  const { identities, everyone, photos, toReview, unsorted } = useProjectData(PeopleGallery, {
    search,
    ...paging.variables,
  });
  const href = useHref();
  const title = 'People and photos';
  if (everyone.totalCount + photos.totalCount === 0)
    return (
      <Page title={title}>
        <PhotoWork />
        <NoPhotos />
      </Page>
    );

  function searchFor(text: string): void {
    paging.setPage(1);
    setSearch(text);
  }

  return (
    <Page
      title={title}
      description="Each face is the average of that person’s photos. It follows them as they are added, corrected or excluded."
      actions={
        <>
          <LandmarkExportMenu />
          <PersonFormButton />
          <ImportPhotosButton />
        </>
      }
      answer={
        <>
          {counted(photos.totalCount, 'photo')} of {counted(everyone.totalCount, 'person', 'people')}.{' '}
          {toReview.totalCount > 0 && (
            <ProjectLink to="/review">Review {counted(toReview.totalCount, 'photo')}.</ProjectLink>
          )}
        </>
      }
      controls={
        <>
          <TextInput
            aria-label="Search people"
            placeholder="Search people"
            leftSection={<IconSearch size={16} />}
            value={search}
            onChange={({ target }) => searchFor(target.value)}
          />
          <Button variant="default" component={Link} href={href('/people/photos')} prefetch={false}>
            All photos
          </Button>
        </>
      }
    >
      <PhotoWork />
      {search && identities.totalCount === 0 && <Text c="dimmed">Nobody has that name.</Text>}
      <FaceGrid paging={paging} totalCount={identities.totalCount}>
        {identities.nodes.map(({ id, name, photoCount, attributes, average, photos: own }) => (
          <FaceCard
            key={id}
            href={href('/people/person', { id })}
            image={average?.drawing?.thumbnailUrl ?? own.nodes[0]?.thumbnailUrl}
            title={name}
            note={[
              counted(photoCount, 'photo'),
              ...(average?.drawing ? attributes.map(({ value }) => value) : ['no average yet']),
            ].join(' · ')}
          />
        ))}
      </FaceGrid>
      {unsorted.totalCount > 0 && (
        <Section
          title="Photos with no person"
          description="Studies leave these out. Select some and move them to a person, or import a table with the columns photo and person."
        >
          <PhotoGrid filter={{ hasIdentity: false }} />
        </Section>
      )}
    </Page>
  );
}
