import { Alert, Button, Center, Group, Loader, Paper, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { IconAlertTriangle, IconDownload, IconInbox, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { withoutFlags, type Problem } from '../api';
import { saveFile } from './save-file';

export function Loading(): ReactNode {
  return (
    <Center py={80} role="status" aria-label="Loading">
      <Loader type="dots" />
    </Center>
  );
}

export function Problems({
  problems,
  children,
}: {
  problems: readonly Problem[];
  children?: ReactNode;
}): ReactNode {
  return problems.map(({ message, remedy }, index) => (
    <Alert key={index} color="red" icon={<IconAlertTriangle />}>
      <Stack gap={6} align="flex-start">
        <Text size="sm" fw={600}>
          {message}
        </Text>
        {remedy && <Text size="sm">{withoutFlags(remedy)}</Text>}
        {children}
      </Stack>
    </Alert>
  ));
}

interface EmptyStateProps {
  title: string;
  /** What to upload or do. */
  children: ReactNode;
  icon?: Icon;
  action?: ReactNode;
  sample?: { name: string; text: string };
}

export function EmptyState({
  title,
  children,
  icon: Symbol = IconInbox,
  action,
  sample,
}: EmptyStateProps): ReactNode {
  return (
    <Paper withBorder px="xl" py={48}>
      <Stack align="center" gap="sm" ta="center">
        <ThemeIcon variant="light" size={52} radius="xl">
          <Symbol size={28} stroke={1.5} />
        </ThemeIcon>
        <Title order={2}>{title}</Title>
        <Text component="div" c="dimmed" maw="36rem">
          {children}
        </Text>
        <Group justify="center" mt="xs">
          {action}
          {sample && (
            <Button
              variant="default"
              leftSection={<IconDownload size={16} />}
              onClick={() => saveFile(sample.name, new Blob([sample.text]))}
            >
              Download a sample file
            </Button>
          )}
        </Group>
      </Stack>
    </Paper>
  );
}
