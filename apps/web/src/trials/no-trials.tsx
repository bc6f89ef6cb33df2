import { Button } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { EmptyState, useHref } from '../blocks';

const sample = {
  name: 'sample-trials.csv',
  text: 'participant,pair,same,rating,trial,rt_ms\nP01,pair1,1,1,1,1840\nP01,pair2,0,4,2,2210\nP02,pair2,0,5,1,1530\nP02,pair1,1,2,2,1975\n',
};

export function UploadTrialsButton({
  experiment,
  variant,
  children = 'Upload trials',
}: {
  experiment?: string;
  variant?: string;
  children?: ReactNode;
}): ReactNode {
  const href = useHref()('/upload', { kind: 'trials', ...(experiment && { experiment }) });
  return (
    <Button component={Link} href={href} prefetch={false} variant={variant}>
      {children}
    </Button>
  );
}

export function NoTrials(): ReactNode {
  return (
    <EmptyState title="No trials yet" icon={IconUsers} action={<UploadTrialsButton />} sample={sample}>
      Upload people’s ratings of face pairs: a table with a participant, a pair and a rating in each row, or
      the files that PsychoPy or jsPsych wrote.
    </EmptyState>
  );
}
