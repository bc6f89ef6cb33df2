import { counted } from '@likeness/figures/numbers';
import { Button, Group } from '@mantine/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Answer, useHref } from '../blocks';
import { Warnings } from '../upload/warnings';
import type { Progress } from './import-steps';

export function ImportOutcome({ result }: { result: NonNullable<Progress['result']> }): ReactNode {
  const href = useHref();
  const { experimentId: id, experiment, trials, participants, repeatedParticipants, warnings } = result;
  return (
    <>
      <Answer>
        {trials > 0
          ? `Added ${counted(trials, 'trial')} of ${counted(participants, 'participant')} to “${experiment}”.`
          : 'Nothing was added.'}
        {repeatedParticipants > 0 &&
          ` The trials of ${counted(repeatedParticipants, 'participant')} were in “${experiment}” already.`}
      </Answer>
      <Warnings warnings={warnings} />
      <Group>
        <Button component={Link} href={href('/comparison', { experiments: id })} prefetch={false}>
          Compare with algorithms
        </Button>
        <Button
          component={Link}
          href={href('/experiments/experiment', { id })}
          prefetch={false}
          variant="default"
        >
          Open the experiment
        </Button>
      </Group>
    </>
  );
}
