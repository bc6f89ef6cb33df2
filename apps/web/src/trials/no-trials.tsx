import { Button } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { EmptyState, IfMay, useHref } from '../blocks';

// Of the pairs in the sample scores, so that the two files make a comparison. 1 is sure same, 5 sure different.
const pairs = ['a1,a2', 'b1,b2', 'c1,c2', 'd1,d2', 'a1,b2', 'b1,c2', 'c1,d2', 'd1,a2'];
const ratings = { P01: '12324354', P02: '21435245', P03: '13214453', P04: '22343255' };
const rows = Object.entries(ratings).flatMap(([participant, given]) =>
  pairs.map((pair, at) => `${participant},${pair.replace(/\d/g, '$&.jpg')},${Number(at < 4)},${given[at]}\n`),
);
const sample = {
  name: 'simulated-trials.csv',
  text: `participant,probe,target,same,rating\n${rows.join('')}`,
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
    <IfMay to="edit">
      <Button component={Link} href={href} prefetch={false} variant={variant}>
        {children}
      </Button>
    </IfMay>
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
