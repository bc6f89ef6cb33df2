import { Button, CopyButton, Paper } from '@mantine/core';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Section, useProject } from '../blocks';

export function MethodsParagraph({ text }: { text: string }): ReactNode {
  const paragraph = useProject().simulated ? `All data were simulated. ${text}` : text;
  const copyButton = (
    <CopyButton value={paragraph}>
      {({ copied, copy }) => (
        <Button
          variant="default"
          leftSection={copied ? <IconCheck size={16} /> : <IconCopy size={16} />}
          onClick={copy}
        >
          {copied ? 'Copied' : 'Copy'}
        </Button>
      )}
    </CopyButton>
  );
  return (
    <Section
      title="Methods paragraph"
      description="Written from this result’s own data and settings."
      actions={copyButton}
    >
      <Paper withBorder p="md" fz="sm" lh={1.6}>
        {paragraph}
      </Paper>
    </Section>
  );
}
