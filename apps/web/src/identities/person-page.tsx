'use client';

import { counted } from '@likeness/figures/numbers';
import { Button } from '@mantine/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql, useAction, useProjectData } from '../api';
import { AverageMethod, AverageView } from '../averages/average-view';
import { confirm, IfMay, Page, ProjectLink, Section, useHref, useUrlState } from '../blocks';
import { EraseButton } from '../erasure/erase-button';
import { LandmarkExportMenu } from '../landmarks/export-menu';
import { PhotoGrid } from '../photos/photo-grid';
import { PhotoWork } from '../photos/photo-work';
import { PersonFormButton } from './person-form';

const OnePerson = graphql(`
  query OnePerson($project: String!, $id: ID!) {
    project(slug: $project) {
      identity(id: $id) {
        id
        name
        photoCount
        attributes {
          name
          value
        }
        average {
          ...AverageView
        }
      }
    }
  }
`);

const DeletePerson = graphql(`
  mutation DeletePerson($project: String!, $id: ID!) {
    identityDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export function PersonPage(): ReactNode {
  const [asked] = useUrlState('id', '');
  const { identity: person } = useProjectData(OnePerson, { id: asked });
  const { id, name, photoCount, attributes, average } = person;
  const href = useHref();
  const remove = useAction(DeletePerson, { leaveTo: href('/people') });

  async function confirmDelete(): Promise<void> {
    const message = `Their ${counted(photoCount, 'photo')} and landmarks go for good, and the project’s studies will have to be run again. Scores that name them stay.`;
    if (await confirm({ title: `Delete ${name}?`, message, action: 'Delete person' }))
      await remove.run({ id });
  }

  return (
    <Page
      title={name}
      description={attributes.map((attribute) => `${attribute.name}: ${attribute.value}`).join(' · ')}
      actions={
        <>
          <LandmarkExportMenu identity={id} />
          <PersonFormButton person={person} />
          <IfMay to="edit">
            <Button variant="light" color="red" onClick={confirmDelete}>
              Delete
            </Button>
          </IfMay>
          <EraseButton subject={{ person: name }} name={name} leaveTo={href('/people')} />
        </>
      }
      answer={
        average?.drawing
          ? `The average of ${average.drawing.photoCount === photoCount ? '' : `${average.drawing.photoCount} of `}their ${counted(photoCount, 'photo')}.`
          : 'There is no average yet: it needs a photo with landmarks.'
      }
      method={average?.drawing && <AverageMethod />}
    >
      {!average?.update && <PhotoWork />}
      {average && <AverageView average={average} name={name} />}
      <Section
        title="Photos"
        description={
          <>
            Open one to correct its landmarks, or{' '}
            <ProjectLink to="/misfiled" with={{ person: name }} underline="always">
              see which fit the rest worst
            </ProjectLink>
            .
          </>
        }
        actions={
          <IfMay to="edit">
            <Button
              variant="default"
              component={Link}
              prefetch={false}
              href={href('/upload', { kind: 'photos', person: name })}
            >
              Add photos
            </Button>
          </IfMay>
        }
      >
        <PhotoGrid filter={{ identity: id }} />
      </Section>
    </Page>
  );
}
