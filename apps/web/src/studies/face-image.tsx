import { Box, Image, Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function FaceImage({ src, caption, of }: { src: string; caption: string; of: string }): ReactNode {
  return (
    <Box component="figure" m={0}>
      <Image src={src} alt={`${of}: ${caption}`} radius="sm" />
      <Text component="figcaption" size="xs" ta="center" mt={4}>
        {caption}
      </Text>
    </Box>
  );
}
