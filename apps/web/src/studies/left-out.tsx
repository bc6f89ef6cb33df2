import { counted } from '@likeness/figures/numbers';
import { Alert, Spoiler, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface Cohort {
  leftOut: readonly { identity: string; photos: number; needed: number }[];
  disputed: readonly { photo: string }[];
}

/** Names whoever and whatever a study could not use. */
export function LeftOut({ leftOut, disputed }: Cohort): ReactNode {
  if (leftOut.length + disputed.length === 0) return null;
  return (
    <Alert color="gray" py="xs">
      <Spoiler maxHeight={66} showLabel="Show all" hideLabel="Show fewer">
        {leftOut.length > 0 && (
          <Text size="sm">
            {counted(leftOut.length, 'person', 'people')} left out for having fewer than {leftOut[0].needed}{' '}
            usable photos: {leftOut.map(({ identity, photos }) => `${identity} (${photos})`).join(', ')}.
          </Text>
        )}
        {disputed.length > 0 && (
          <Text size="sm">
            Set aside because the same file is filed under two people:{' '}
            {disputed.map(({ photo }) => photo).join(', ')}.
          </Text>
        )}
      </Spoiler>
    </Alert>
  );
}
