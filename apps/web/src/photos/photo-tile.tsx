import { Badge, Box, Checkbox, Group, Paper, Text } from '@mantine/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { graphql } from '../api';
import { IfMay } from '../blocks';
import type { PhotoTileFragment, ReviewReason } from '../generated/graphql';
import { PhotoImage, ShapeLines } from '../landmarks/shape';

graphql(`
  fragment PhotoTile on Photo {
    id
    name
    width
    height
    thumbnailUrl
    excluded
    approved
    reviewReasons
    attributes {
      name
      value
    }
    copies {
      name
    }
    identity {
      name
    }
    landmarks @include(if: $overlay) {
      points
      scheme {
        curves
      }
    }
  }
`);

export const REASONS: Record<ReviewReason, string> = {
  NO_FACE: 'No face',
  DOUBTFUL_FIT: 'Doubtful fit',
  STRONG_TURN: 'Strong turn',
  MIRRORED: 'Mirrored',
  COPY: 'Copy',
};

export function PhotoBadges({
  excluded,
  approved,
  reviewReasons,
}: Pick<PhotoTileFragment, 'excluded' | 'approved' | 'reviewReasons'>): ReactNode {
  return (
    <Group gap={4}>
      {excluded && (
        <Badge size="sm" color="gray">
          Excluded
        </Badge>
      )}
      {reviewReasons.map((reason) => (
        <Badge key={reason} size="sm" color={approved ? 'gray' : 'orange'}>
          {REASONS[reason]}
        </Badge>
      ))}
    </Group>
  );
}

function Picture({
  name,
  thumbnailUrl: url,
  width,
  height,
  excluded,
  landmarks,
}: PhotoTileFragment): ReactNode {
  if (!url)
    return (
      <Text component="div" size="xs" className="face-frame">
        Known by name only
      </Text>
    );
  return (
    <svg
      className="face-frame"
      data-faded={excluded}
      viewBox={`-0.5 -0.5 ${width} ${height}`}
      role="img"
      aria-label={name}
    >
      <PhotoImage url={url} width={width} height={height} />
      {landmarks && <ShapeLines {...landmarks} />}
    </svg>
  );
}

interface PhotoTileProps {
  photo: PhotoTileFragment;
  href: string;
  /** Whether the page already says whose it is. */
  personKnown: boolean;
  chosen: boolean;
  onToggle(): void;
}

export function PhotoTile({ photo, href, personKnown, chosen, onToggle }: PhotoTileProps): ReactNode {
  const { name, identity, copies, attributes } = photo;
  const note =
    copies.length > 0
      ? `Same as ${copies.map((copy) => copy.name).join(', ')}`
      : [personKnown ? null : identity?.name, ...attributes.map(({ value }) => value)]
          .filter(Boolean)
          .join(' · ');
  return (
    <Paper withBorder className="face-tile" data-chosen={chosen}>
      {photo.thumbnailUrl ? (
        <Link href={href} prefetch={false}>
          <Picture {...photo} />
        </Link>
      ) : (
        <Picture {...photo} />
      )}
      <IfMay to="edit">
        <Checkbox
          pos="absolute"
          top={6}
          left={6}
          size="md"
          aria-label={`Select ${name}`}
          checked={chosen}
          onChange={onToggle}
        />
      </IfMay>
      <Box px="xs" py={6}>
        <Text size="xs" fw={600} className="whole-name">
          {name.split('/').at(-1)}
        </Text>
        <Text size="xs" c="dimmed" lineClamp={2} className="whole-name" title={note}>
          {note}
        </Text>
        <PhotoBadges {...photo} />
      </Box>
    </Paper>
  );
}
