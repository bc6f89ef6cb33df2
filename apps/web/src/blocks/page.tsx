import { Accordion, Box, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { IconMathFunction } from '@tabler/icons-react';
import { Suspense, type ReactNode } from 'react';
import { Loading } from './states';

interface HeadingProps {
  title: string;
  description?: ReactNode;
  /** Buttons, beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

interface PageProps extends HeadingProps {
  /** What the page found, in a sentence. */
  answer?: ReactNode;
  /** Inputs that choose what is shown. */
  controls?: ReactNode;
  method?: ReactNode;
}

export function Page({
  title,
  description,
  actions,
  answer,
  controls,
  method,
  children,
}: PageProps): ReactNode {
  useDocumentTitle(`${title} · Likeness`);
  return (
    <Stack gap="lg">
      <Heading order={1} title={title} description={description} actions={actions} />
      {answer && <Answer>{answer}</Answer>}
      {controls && <Controls>{controls}</Controls>}
      <Suspense fallback={<Loading />}>{children}</Suspense>
      {method && <Method>{method}</Method>}
    </Stack>
  );
}

export function Section({ children, ...heading }: HeadingProps): ReactNode {
  return (
    <Stack component="section" gap="sm">
      <Heading order={2} {...heading} />
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </Stack>
  );
}

function Heading({ order, title, description, actions }: HeadingProps & { order: 1 | 2 }): ReactNode {
  return (
    <Group justify="space-between" align="flex-start">
      <Box flex="1 1 20rem" miw={0}>
        <Title order={order}>{title}</Title>
        {description && (
          <Text c="dimmed" size="sm" mt={4} maw="52rem">
            {description}
          </Text>
        )}
      </Box>
      {actions && <Group gap="xs">{actions}</Group>}
    </Group>
  );
}

export function Answer({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box className="answer" role="status">
      {children}
    </Box>
  );
}

export function Controls({ children }: { children: ReactNode }): ReactNode {
  return (
    <Group align="flex-end" className="controls">
      {children}
    </Group>
  );
}

export function Method({ children }: { children: ReactNode }): ReactNode {
  return (
    <Accordion variant="contained" order={2}>
      <Accordion.Item value="method" bg="var(--surface)">
        <Accordion.Control icon={<IconMathFunction size={18} />} fz="md">
          How this was computed
        </Accordion.Control>
        <Accordion.Panel>
          <Stack gap="xs" fz="sm" maw="52rem" className="prose">
            {children}
          </Stack>
        </Accordion.Panel>
      </Accordion.Item>
    </Accordion>
  );
}

export function Stats({
  items,
}: {
  items: { label: string; value: ReactNode; note?: ReactNode }[];
}): ReactNode {
  return (
    <SimpleGrid component="dl" m={0} cols={{ base: 2, md: Math.min(items.length, 5) }}>
      {items.map(({ label, value, note }) => (
        <Paper key={label} withBorder p="md">
          <Text component="dt" size="sm" c="dimmed">
            {label}
          </Text>
          <Box component="dd" m={0}>
            <Text component="div" fz={24} fw={600} className="numbers">
              {value}
            </Text>
            <Text component="div" size="xs" c="dimmed">
              {note}
            </Text>
          </Box>
        </Paper>
      ))}
    </SimpleGrid>
  );
}
