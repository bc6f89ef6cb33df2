import { Alert, Center, Paper, Stack, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { createContext, use, useEffect, useRef, type ReactNode } from 'react';

export const IsPreview = createContext(false);

/** One page of text between trials. It has no link into the dashboard. */
export function Screen({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  useDocumentTitle(title);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [title]);
  return (
    <Center component="main" mih="100dvh" p="md">
      <Stack w="100%" maw={640}>
        {use(IsPreview) && (
          <Alert color="yellow" py="xs" role="note">
            This is a preview. Nothing that you answer is stored.
          </Alert>
        )}
        <Paper withBorder p={{ base: 'lg', sm: 40 }}>
          <Stack gap="lg">
            <Title order={1} ref={heading} tabIndex={-1} style={{ outline: 'none' }}>
              {title}
            </Title>
            {children}
          </Stack>
        </Paper>
      </Stack>
    </Center>
  );
}
