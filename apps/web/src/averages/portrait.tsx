import { Box, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';

interface PortraitProps {
  size: { width: number; height: number };
  url: string;
  label: string;
  /** SVG, in the image's pixels. */
  overlay?: ReactNode;
  /** What stands beside it. */
  children: ReactNode;
}

export function Portrait({
  size: { width, height },
  url,
  label,
  overlay,
  children,
}: PortraitProps): ReactNode {
  return (
    <Group align="flex-start" gap="xl">
      <Box pos="relative" w={width} maw="100%" bdrs="md">
        <img className="face-frame" style={{ aspectRatio: width / height }} src={url} alt={label} />
        <svg
          viewBox={`-0.5 -0.5 ${width} ${height}`}
          style={{ position: 'absolute', inset: 0, pointerEvents: 'none' }}
          aria-hidden
        >
          {overlay}
        </svg>
      </Box>
      <Stack flex="1 1 18rem" maw="42rem" miw={0}>
        {children}
      </Stack>
    </Group>
  );
}
