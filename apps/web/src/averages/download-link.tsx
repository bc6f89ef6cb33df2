import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface DownloadLinkProps {
  href: string;
  /** For a file that the server does not name. */
  name?: string;
  children: ReactNode;
}

export function DownloadLink({ href, name, children }: DownloadLinkProps): ReactNode {
  return (
    <Button
      component="a"
      href={href}
      download={name ?? true}
      variant="default"
      w="fit-content"
      leftSection={<IconDownload size={16} />}
    >
      {children}
    </Button>
  );
}
