import { Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { isActive } from '../api';
import { RunProgress, type RunSummary } from '../blocks';

/** For a list: a finding, or why there is none to trust. */
export function Finding({ run, children }: { run?: RunSummary | null; children: ReactNode }): ReactNode {
  if (!run)
    return (
      <Text size="sm" c="dimmed">
        Not run
      </Text>
    );
  if (isActive(run)) return <RunProgress run={run} />;
  const mark = run.failure
    ? 'Failed'
    : run.status === 'CANCELLED'
      ? 'Cancelled'
      : run.outOfDate && 'Out of date';
  return (
    <Group gap="xs" wrap="nowrap">
      {mark && (
        <Badge color={run.failure ? 'red' : 'yellow'} variant="light" flex="none">
          {mark}
        </Badge>
      )}
      <Text size="sm">{run.failure?.message ?? children}</Text>
    </Group>
  );
}
