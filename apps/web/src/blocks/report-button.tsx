import { Button } from '@mantine/core';
import { IconFileText } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useProjectSlug } from '../api';

/** Downloads the report of a comparison or study, once its run has succeeded. */
export function ReportButton({ run }: { run: { id: string; status: string } | null | undefined }): ReactNode {
  const project = useProjectSlug();
  if (run?.status !== 'SUCCEEDED') return null;
  return (
    <Button
      component="a"
      href={`/api/projects/${project}/runs/${run.id}/report`}
      download
      variant="default"
      leftSection={<IconFileText size={16} />}
    >
      Download report
    </Button>
  );
}
