'use client';

import { counted } from '@likeness/figures/numbers';
import { Select, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { Page, ProjectLink, usePaging, useUrlChoice, useUrlState } from '../blocks';
import type { PhotoFilter } from '../generated/graphql';
import { PhotoGrid } from './photo-grid';
import { ImportPhotosButton, PhotoWork } from './photo-work';

const PhotosFound = graphql(`
  query PhotosFound($project: String!, $filter: PhotoFilter) {
    project(slug: $project) {
      photos(filter: $filter, first: 0) {
        totalCount
      }
    }
  }
`);

const STATES: Record<string, { label: string; filter: PhotoFilter }> = {
  all: { label: 'All', filter: {} },
  used: { label: 'Used in averages', filter: { usable: true } },
  excluded: { label: 'Excluded', filter: { excluded: true } },
  unmarked: { label: 'Without usable landmarks', filter: { usable: false, excluded: false } },
};

/** Every person's photos together, to find some by name, attribute or state. */
export function PhotosPage(): ReactNode {
  const [search, setSearch] = useUrlState('search', '');
  const [name, setName] = useUrlState('attribute', '');
  const [value, setValue] = useUrlState('value', '');
  const [state, setState] = useUrlChoice('state', Object.keys(STATES));
  const { setPage } = usePaging(undefined, 'photos');
  const filter = { ...STATES[state].filter, search, attributes: name && value ? [{ name, value }] : [] };
  const { totalCount } = useProjectData(PhotosFound, { filter }).photos;

  function narrow(set: (text: string | null) => void, text: string | null): void {
    setPage(1);
    set(text);
  }

  return (
    <Page
      title="All photos"
      description={
        <>
          Open a photo to correct its landmarks, or select several to average, exclude or move them.{' '}
          <ProjectLink to="/people" underline="always">
            All people
          </ProjectLink>
        </>
      }
      actions={<ImportPhotosButton />}
      answer={`${counted(totalCount, 'photo')}.`}
      controls={
        <>
          <TextInput
            label="Name or folder"
            leftSection={<IconSearch size={16} />}
            value={search}
            onChange={({ target }) => narrow(setSearch, target.value)}
          />
          <Select
            label="Show"
            w={220}
            allowDeselect={false}
            data={Object.entries(STATES).map(([value, { label }]) => ({ value, label }))}
            value={state}
            onChange={(next) => narrow(setState, next)}
          />
          <TextInput
            label="With the attribute"
            placeholder="lighting"
            value={name}
            onChange={({ target }) => narrow(setName, target.value)}
          />
          <TextInput
            label="Its value"
            placeholder="frontal"
            value={value}
            onChange={({ target }) => narrow(setValue, target.value)}
          />
        </>
      }
    >
      <PhotoWork />
      <PhotoGrid filter={filter} />
    </Page>
  );
}
