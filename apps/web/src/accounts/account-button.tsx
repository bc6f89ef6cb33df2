import { ActionIcon, Tooltip } from '@mantine/core';
import { IconUserCircle } from '@tabler/icons-react';
import Link from 'next/link';
import type { ReactNode } from 'react';

export function AccountButton(): ReactNode {
  return (
    <Tooltip label="Your account">
      <ActionIcon
        component={Link}
        href="/account"
        prefetch={false}
        variant="subtle"
        color="gray"
        size="lg"
        aria-label="Your account"
      >
        <IconUserCircle size={20} />
      </ActionIcon>
    </Tooltip>
  );
}
