import { Alert, List } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { withoutFlags } from '../api';

export function Warnings({ warnings }: { warnings: readonly string[] }): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <Alert color="yellow" icon={<IconAlertTriangle />}>
      <List size="sm" listStyleType="none" pl={0} spacing={4}>
        {warnings.map((warning) => (
          <List.Item key={warning}>{withoutFlags(warning)}</List.Item>
        ))}
      </List>
    </Alert>
  );
}
