import { Alert, Button, Group, Kbd, Stack, Text } from '@mantine/core';
import { useViewportSize } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { answerKeys } from './answer-keys';
import { Screen } from './screen';
import type { Welcome } from './server';

/** Between the faces, and above and below them, as participation.css lays a trial out. */
const [GAP, SURROUND] = [32, 130];

interface InstructionsProps {
  title: string;
  design: Welcome;
  /** What comes next, in a sentence. */
  next: string;
  action: string;
  onStart(): void;
  children?: ReactNode;
}

export function Instructions({
  title,
  design,
  next,
  action,
  onStart,
  children,
}: InstructionsProps): ReactNode {
  const { instructions, scale, task, width, height, exposureMs } = design;
  const viewport = useViewportSize();
  // The faces are never shrunk to fit, since their size is part of the design.
  const cramped =
    viewport.width > 0 &&
    (viewport.width < (task === 'PAIR_MATCHING' ? 2 * width + GAP : width) ||
      viewport.height < height + SURROUND);
  return (
    <Screen title={title}>
      <Text className="lab-text">{instructions}</Text>
      <Stack gap="xs">
        <Text>
          {exposureMs && `Faces disappear after ${exposureMs / 1000} s, and you may answer after that. `}
          Press a key, or click its button:
        </Text>
        {answerKeys(scale).map((key, index) => (
          <Group key={key} gap="sm" wrap="nowrap">
            <Kbd size="md" w={30} ta="center" c="inherit">
              {key}
            </Kbd>
            <Text>{scale[index]}</Text>
          </Group>
        ))}
      </Stack>
      <Text fw={600}>{next}</Text>
      {cramped && (
        <Alert color="yellow">
          This window is too small for the faces. Enlarge it, turn your device or use a larger screen.
        </Alert>
      )}
      <Group>
        <Button size="md" disabled={cramped} onClick={onStart}>
          {action}
        </Button>
        {children}
      </Group>
    </Screen>
  );
}
