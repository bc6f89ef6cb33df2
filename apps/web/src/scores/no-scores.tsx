import { Button } from '@mantine/core';
import { IconChartDots } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { EmptyState, IfMay, useHref } from '../blocks';

export const sampleScores = {
  name: 'simulated-scores.csv',
  text: `probe,target,probe_identity,target_identity,lighting,first algorithm,second algorithm
a1.jpg,a2.jpg,a,a,indoor,0.91,0.84
b1.jpg,b2.jpg,b,b,outdoor,0.78,0.41
c1.jpg,c2.jpg,c,c,indoor,0.46,0.72
d1.jpg,d2.jpg,d,d,outdoor,0.83,0.35
a1.jpg,b2.jpg,a,b,indoor,0.22,0.38
b1.jpg,c2.jpg,b,c,outdoor,0.52,0.47
c1.jpg,d2.jpg,c,d,indoor,0.13,0.19
d1.jpg,a2.jpg,d,a,outdoor,0.31,0.26
`,
};

export function NoScores({ children }: { children: ReactNode }): ReactNode {
  const href = useHref();
  const actions = (
    <IfMay to="edit">
      <Button component={Link} href={href('/upload')}>
        Upload scores
      </Button>
      <Button component={Link} href={`${href('/studies')}#matchers`} variant="default">
        Score your photos
      </Button>
    </IfMay>
  );
  return (
    <EmptyState title="No scores yet" icon={IconChartDots} action={actions} sample={sampleScores}>
      {children}
    </EmptyState>
  );
}
