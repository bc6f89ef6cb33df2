import { percent } from '@likeness/figures/numbers';
import { Alert, Button, Group, Paper, Progress, Stack, Text } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, isActive, useAction } from '../api';
import type { RunStateFragment } from '../generated/graphql';
import { IfMay } from './permission';
import { Problems } from './states';

graphql(`
  fragment RunState on Run {
    id
    title
    status
    progress
    outOfDate
    failure {
      message
      remedy
    }
  }
`);

export type RunSummary = RunStateFragment;

const CancelRun = graphql(`
  mutation CancelRun($project: String!, $id: ID!) {
    runCancel(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const RetryRun = graphql(`
  mutation RetryRun($project: String!, $id: ID!) {
    runRetry(project: $project, id: $id) {
      run {
        id
      }
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export function RunProgress({ run }: { run: RunSummary }): ReactNode {
  const cancel = useAction(CancelRun);
  const waiting = run.status === 'QUEUED';
  return (
    <Group wrap="nowrap" gap="sm">
      <Progress flex={1} miw={80} value={Math.max(3, run.progress * 100)} animated aria-label={run.title} />
      <Text size="sm" c="dimmed" className="numbers">
        {waiting ? 'Waiting its turn' : percent(run.progress, 0)}
      </Text>
      <IfMay to="edit">
        <Button
          variant="default"
          size="xs"
          loading={cancel.pending}
          onClick={() => cancel.run({ id: run.id })}
        >
          Cancel
        </Button>
      </IfMay>
    </Group>
  );
}

interface RunStateProps<Run = RunSummary> {
  run: Run;
  /** Rerunning on changed inputs makes a new run. A page that names its run in the address follows it here. */
  onRerun?(id: string): unknown;
}

export function RetryButton({ run, onRerun }: RunStateProps): ReactNode {
  const retry = useAction(RetryRun);
  async function start(): Promise<void> {
    const next = (await retry.run({ id: run.id }))?.run;
    if (next) onRerun?.(next.id);
  }
  return (
    <IfMay to="edit">
      <Button
        variant="default"
        size="xs"
        leftSection={<IconRefresh size={14} />}
        loading={retry.pending}
        onClick={start}
      >
        {run.status === 'SUCCEEDED' ? 'Rerun' : 'Try again'}
      </Button>
    </IfMay>
  );
}

/** Whatever stands between a run and a result to trust: progress, a failure, or inputs that have changed since. */
export function RunState({ run, onRerun }: RunStateProps<RunSummary | null | undefined>): ReactNode {
  if (!run) return null;
  if (isActive(run))
    return (
      <Paper withBorder p="md">
        <Stack gap={4}>
          <Text size="sm" fw={600}>
            {run.title}
          </Text>
          <RunProgress run={run} />
        </Stack>
      </Paper>
    );
  if (run.failure)
    return (
      <Problems problems={[run.failure]}>
        <RetryButton run={run} onRerun={onRerun} />
      </Problems>
    );
  if (run.status === 'CANCELLED')
    return (
      <Notice colour="gray" text={`“${run.title}” was cancelled.`}>
        <RetryButton run={run} onRerun={onRerun} />
      </Notice>
    );
  if (!run.outOfDate) return null;
  return (
    <Notice colour="yellow" text="This result is out of date: its inputs have changed since it was computed.">
      <RetryButton run={run} onRerun={onRerun} />
    </Notice>
  );
}

function Notice({
  colour,
  text,
  children,
}: {
  colour: string;
  text: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Alert color={colour} py="xs">
      <Group justify="space-between">
        {text}
        {children}
      </Group>
    </Alert>
  );
}
