'use client';
import { dateTime, significant } from '@likeness/figures/numbers';
import { Badge, Group, SegmentedControl, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, isActive, useProjectData } from '../api';
import {
  DataTable,
  Page,
  RetryButton,
  RunProgress,
  usePaging,
  useUrlChoice,
  type RunSummary,
} from '../blocks';
import type { RunStatus } from '../generated/graphql';

const Runs = graphql(`
  query Runs($project: String!, $status: [RunStatus!], $first: Int!, $offset: Int!) {
    project(slug: $project) {
      runs(status: $status, first: $first, offset: $offset) {
        totalCount
        nodes {
          ...RunState
          createdAt
          startedAt
          finishedAt
        }
      }
    }
  }
`);

const views = ['All', 'Under way', 'Stopped'] as const;
const statusesOf: Record<(typeof views)[number], RunStatus[] | undefined> = {
  All: undefined,
  'Under way': ['QUEUED', 'RUNNING'],
  Stopped: ['FAILED', 'CANCELLED'],
};

export function RunsPage(): ReactNode {
  const [view, setView] = useUrlChoice('show', views);
  const paging = usePaging();
  const { runs } = useProjectData(Runs, { status: statusesOf[view], ...paging.variables });
  return (
    <Page
      title="Runs"
      description="Imports and analyses run in the background, newest first. They go on when you close this page."
      controls={
        <SegmentedControl
          aria-label="Show"
          data={[...views]}
          value={view}
          onChange={(next) => {
            setView(next);
            paging.setPage(1);
          }}
        />
      }
    >
      <DataTable
        title="Runs"
        rows={runs.nodes}
        paging={{ ...paging, totalCount: runs.totalCount }}
        empty="No runs here. Uploading a file or opening an analysis starts one."
        columns={[
          { header: 'Run', value: (run) => run.title, render: (run) => <Description run={run} /> },
          { header: 'Asked for', value: (run) => dateTime(run.createdAt) },
          { header: 'Seconds', value: secondsTaken, format: (seconds) => significant(seconds, 2) },
          { header: 'Status', value: (run) => run.status, render: (run) => <Status run={run} /> },
        ]}
      />
    </Page>
  );
}

function secondsTaken({
  startedAt,
  finishedAt,
}: {
  startedAt: string | null;
  finishedAt: string | null;
}): number | null {
  return startedAt && finishedAt ? (Date.parse(finishedAt) - Date.parse(startedAt)) / 1000 : null;
}

function Description({ run: { title, failure } }: { run: RunSummary }): ReactNode {
  return (
    <>
      {title}
      {failure && (
        <Text size="sm" c="dimmed" maw="36rem" className="prose">
          {failure.message} {failure.remedy}
        </Text>
      )}
    </>
  );
}

function Status({ run }: { run: RunSummary }): ReactNode {
  if (isActive(run)) return <RunProgress run={run} />;
  if (run.status === 'SUCCEEDED')
    return run.outOfDate ? <Badge color="yellow">Out of date</Badge> : <Badge color="teal">Done</Badge>;
  return (
    <Group justify="space-between" wrap="nowrap">
      {run.status === 'FAILED' ? <Badge color="red">Failed</Badge> : <Badge color="gray">Cancelled</Badge>}
      <RetryButton run={run} />
    </Group>
  );
}
