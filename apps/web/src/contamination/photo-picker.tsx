import { Badge, Box, Image, ScrollArea, SimpleGrid, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';

export interface PickablePhoto {
  id: string;
  name: string;
  thumbnailUrl?: string | null;
}

interface PhotoPickerProps {
  label: string;
  photos: PickablePhoto[];
  picked: string[];
  /** Whether the order of picking matters. */
  numbered?: boolean;
  onToggle(id: string): void;
}

export function PhotoPicker({ label, photos, picked, numbered, onToggle }: PhotoPickerProps): ReactNode {
  return (
    <ScrollArea.Autosize mah={270} type="auto" offsetScrollbars>
      <SimpleGrid
        role="group"
        aria-label={label}
        cols={{ base: 6, lg: 8 }}
        spacing={6}
        verticalSpacing={6}
        p={3}
      >
        {photos.map(({ id, name, thumbnailUrl }) => {
          const place = picked.indexOf(id);
          return (
            <UnstyledButton
              key={id}
              aria-pressed={place >= 0}
              aria-label={numbered && place >= 0 ? `${place + 1} ${name}` : name}
              title={name}
              pos="relative"
              onClick={() => onToggle(id)}
            >
              <Image
                src={thumbnailUrl}
                alt=""
                radius="sm"
                loading="lazy"
                opacity={place >= 0 ? 1 : 0.75}
                style={{ aspectRatio: 1 }}
              />
              {place >= 0 && (
                <Box pos="absolute" top={2} left={2} lh={0} aria-hidden>
                  <Badge size="sm" circle variant="filled">
                    {numbered ? place + 1 : '✓'}
                  </Badge>
                </Box>
              )}
            </UnstyledButton>
          );
        })}
      </SimpleGrid>
    </ScrollArea.Autosize>
  );
}
