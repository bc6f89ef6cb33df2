'use client';
import { dateTime } from '@likeness/figures/numbers';
import type { ReactNode } from 'react';
import { graphql, useData, useProjectData } from '../api';
import { DataTable, Page, Section, usePaging } from '../blocks';
import type { ActivityListFragment } from '../generated/graphql';

graphql(`
  fragment ActivityList on ActivityConnection {
    totalCount
    nodes {
      actor
      action
      subject
      createdAt
    }
  }
`);
const ProjectLog = graphql(`
  query ProjectLog($project: String!, $first: Int!, $offset: Int!) {
    project(slug: $project) {
      activity(first: $first, offset: $offset) {
        ...ActivityList
      }
    }
  }
`);
const ServerLog = graphql(`
  query ServerLog($first: Int!, $offset: Int!) {
    serverActivity(first: $first, offset: $offset) {
      ...ActivityList
    }
  }
`);

export function ActivityPage(): ReactNode {
  const { activity } = useProjectData(ProjectLog, usePaging().variables);
  return (
    <Page title="Activity" description="Who imported, changed, exported or deleted what, newest first.">
      <Log list={activity} />
    </Page>
  );
}

export function ServerActivity(): ReactNode {
  const { serverActivity } = useData(ServerLog, usePaging().variables);
  return (
    <Section title="Activity in all projects">
      <Log list={serverActivity} />
    </Section>
  );
}

/** Mutations are named noun first, so "scoreSetDelete" reads "Score set delete". */
function inWords(action: string): string {
  return action[0].toUpperCase() + action.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

function Log({ list: { nodes, totalCount } }: { list: ActivityListFragment }): ReactNode {
  return (
    <DataTable
      title="Activity"
      rows={nodes}
      paging={{ ...usePaging(), totalCount }}
      empty="Nothing has been done yet."
      columns={[
        { header: 'When', value: (entry) => dateTime(entry.createdAt) },
        { header: 'Who', value: (entry) => entry.actor },
        { header: 'Action', value: (entry) => inWords(entry.action) },
        { header: 'Subject', value: (entry) => entry.subject },
      ]}
    />
  );
}
