import { count, counted } from '@likeness/figures/numbers';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useOptionalData } from '../api';

const PeopleWithEnough = graphql(`
  query PeopleWithEnough($project: String!, $needed: Int!, $aligned: Boolean!) {
    project(slug: $project) {
      peopleWithPhotos(atLeast: $needed, aligned: $aligned)
      mostPhotographed(first: 0) {
        totalCount
      }
    }
  }
`);

/** Says, before anything is run, how many people the parameters take in. */
export function EnoughPhotos({ needed, aligned }: { needed: number; aligned: boolean }): ReactNode {
  const project = useOptionalData(PeopleWithEnough, needed > 1 ? { needed, aligned } : null).data?.project;
  if (!project) return null;
  const [enough, everyone] = [project.peopleWithPhotos, project.mostPhotographed.totalCount];
  const most = enough > everyone / 2;
  return (
    <Text size="sm" c={most ? 'dimmed' : undefined} fw={most ? undefined : 600} aria-live="polite">
      {count(enough)} of {counted(everyone, 'person', 'people')} {enough === 1 ? 'has' : 'have'} the {needed}{' '}
      usable photos that this needs.
      {!most && everyone > 0 && ' Ask for fewer photos to take in more.'}
    </Text>
  );
}
