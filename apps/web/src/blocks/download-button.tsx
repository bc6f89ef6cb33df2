import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useTransition, type ReactNode } from 'react';
import { notifyProblem } from '../api';

interface DownloadButtonProps {
  format: string;
  of: string;
  save(): void | Promise<void>;
}

export function DownloadButton({ format, of, save }: DownloadButtonProps): ReactNode {
  const [saving, start] = useTransition();
  return (
    <Button
      variant="subtle"
      size="compact-sm"
      fz="xs"
      leftSection={<IconDownload size={14} />}
      aria-label={`Download ${format}: ${of}`}
      loading={saving}
      onClick={() => start(() => Promise.resolve().then(save).catch(notifyProblem))}
    >
      {format}
    </Button>
  );
}
