'use client';
import { Paper, SimpleGrid, Text, Title } from '@mantine/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { DataTable, Page, ProjectLink, Section, useHref, usePaging } from '../blocks';
import type { SavedStudiesQuery } from '../generated/graphql';
import { MatcherSection } from '../matchers/matcher-section';
import { PhotoWork } from '../photos/photo-work';
import { Finding } from './finding';
import { studyKinds } from './kinds';

const SavedStudies = graphql(`
  query SavedStudies($project: String!, $first: Int!, $offset: Int!) {
    project(slug: $project) {
      studies(first: $first, offset: $offset) {
        totalCount
        nodes {
          id
          kind
          name
          run {
            ...RunState
          }
          recognition {
            result {
              headline
            }
          }
          convergence {
            result {
              headline
            }
          }
          simulation {
            result {
              headline
            }
          }
          outsideMatcher {
            result {
              headline
            }
          }
        }
      }
    }
  }
`);

type Study = NonNullable<SavedStudiesQuery['project']>['studies']['nodes'][number];

function headlineOf({
  kind,
  run,
  recognition,
  convergence,
  simulation,
  outsideMatcher,
}: Study): string | undefined {
  const headline = (recognition ?? convergence ?? simulation ?? outsideMatcher)?.result?.headline;
  return (
    headline ??
    (kind === 'OUTSIDE_MATCHER' && run?.status === 'SUCCEEDED'
      ? 'Exported, and waiting for scores.'
      : undefined)
  );
}

export function StudiesPage(): ReactNode {
  const paging = usePaging();
  const { nodes, totalCount } = useProjectData(SavedStudies, paging.variables).studies;
  const href = useHref();
  return (
    <Page
      title="Studies"
      description="The experiments of Jenkins and Burton (2011), on this project's photos. Each is saved, and reruns from its seed."
    >
      <PhotoWork />
      <SimpleGrid cols={{ base: 1, sm: 2, md: 4 }}>
        {Object.values(studyKinds).map(({ path, title, description }) => (
          <Paper
            key={path}
            component={Link}
            href={href(path)}
            prefetch={false}
            withBorder
            p="md"
            className="card-link"
          >
            <Title order={2}>{title}</Title>
            <Text size="sm" c="dimmed" mt={4}>
              {description}
            </Text>
          </Paper>
        ))}
      </SimpleGrid>
      {totalCount > 0 && (
        <Section title="Saved studies">
          <DataTable
            title="Saved studies"
            rows={nodes}
            paging={{ ...paging, totalCount }}
            columns={[
              {
                header: 'Name',
                value: ({ name }) => name,
                render: ({ id, kind, name }) => (
                  <ProjectLink to={studyKinds[kind].path} with={{ id }}>
                    {name}
                  </ProjectLink>
                ),
              },
              { header: 'Study', value: ({ kind }) => studyKinds[kind].title },
              {
                header: 'Finding',
                value: headlineOf,
                render: (study) => <Finding run={study.run}>{headlineOf(study)}</Finding>,
              },
            ]}
          />
        </Section>
      )}
      <MatcherSection />
    </Page>
  );
}
