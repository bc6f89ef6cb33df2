import { counted } from '@likeness/figures/numbers';
import { Alert } from '@mantine/core';
import { IconAlertTriangle, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql } from '../api';
import type { BasisFragment } from '../generated/graphql';

graphql(`
  fragment Basis on TrialBasis {
    experiments
    excludedParticipants
    chosenBy
    conditions
    problems {
      kind
      message
      remedy
    }
    attributes {
      name
      level
      values
    }
  }
`);

/** While answers arrive, a result this many seconds old is shown rather than computed anew. */
export const MAX_AGE = 60;

export function ChosenByNotice({ algorithm }: { algorithm: string }): ReactNode {
  return (
    <Alert color="gray" icon={<IconInfoCircle />} py="xs">
      These pairs were chosen by the scores of {algorithm}, so it gets no verdict on them, and accuracy here
      is not that on pairs at large.
    </Alert>
  );
}

export function LeftOutTrials({ basis }: { basis: BasisFragment }): ReactNode {
  return basis.problems.map(({ kind, message, remedy }) => (
    <Alert key={kind} color="yellow" icon={<IconAlertTriangle />} title="Some trials are left out">
      {message} {remedy}
    </Alert>
  ));
}

/** Whatever a reader must know of the trials behind a result. */
export function BasisNotices({ basis }: { basis: BasisFragment }): ReactNode {
  return (
    <>
      <LeftOutTrials basis={basis} />
      {basis.chosenBy.map((algorithm) => (
        <ChosenByNotice key={algorithm} algorithm={algorithm} />
      ))}
    </>
  );
}

export function describeBasis({ experiments, excludedParticipants }: BasisFragment): string {
  const without =
    excludedParticipants > 0 ? `, without ${counted(excludedParticipants, 'excluded participant')}` : '';
  return `${new Intl.ListFormat('en-GB').format(experiments.map((name) => `“${name}”`))}${without}`;
}
