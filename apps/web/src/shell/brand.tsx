import { Anchor, Center, Group, Paper, Stack, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import Link from 'next/link';
import type { ReactNode } from 'react';

export function Brand(): ReactNode {
  return (
    <Anchor component={Link} href="/" prefetch={false} underline="never" c="inherit" fw={650} fz="lg">
      <Group gap={8} wrap="nowrap" component="span">
        <img src="/icon.svg" alt="" width={26} height={26} />
        Likeness
      </Group>
    </Anchor>
  );
}

/** A page outside the shell, such as signing in. */
export function LonePage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  useDocumentTitle(`${title} · Likeness`);
  return (
    <Center component="main" mih="100dvh" p="md">
      <Paper withBorder p="xl" w="100%" maw={520}>
        <Stack>
          <Brand />
          <Title order={1}>{title}</Title>
          {children}
        </Stack>
      </Paper>
    </Center>
  );
}
