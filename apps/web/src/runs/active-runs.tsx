import { counted } from '@likeness/figures/numbers';
import { Button, Loader } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import Link from 'next/link';
import { useEffect, useRef, type ReactNode } from 'react';
import { graphql, useOptionalData } from '../api';
import { useHref } from '../blocks';

const RunCounts = graphql(`
  query RunCounts($project: String!) {
    project(slug: $project) {
      active: runs(status: [QUEUED, RUNNING], first: 1) {
        totalCount
        nodes {
          status
        }
      }
      ended: runs(status: [SUCCEEDED, FAILED, CANCELLED], first: 1) {
        totalCount
      }
    }
  }
`);

/** Shows that work is under way, and refreshes the page whenever a run ends, whoever started it. */
export function ActiveRuns(): ReactNode {
  const project = useOptionalData(RunCounts, {}, { pollEvery: 5000 }).data?.project;
  const client = useQueryClient();
  const href = useHref();
  const ended = project?.ended.totalCount;
  const seen = useRef(ended);

  useEffect(() => {
    if (seen.current !== undefined && seen.current !== ended) void client.invalidateQueries();
    seen.current = ended;
  }, [client, ended]);

  if (!project?.active.totalCount) return null;
  return (
    <Button
      component={Link}
      href={href('/runs')}
      prefetch={false}
      variant="subtle"
      size="compact-sm"
      leftSection={<Loader size={14} />}
    >
      {counted(project.active.totalCount, 'run')} under way
    </Button>
  );
}
