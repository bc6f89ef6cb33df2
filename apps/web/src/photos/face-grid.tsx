import { Box, Pagination, Paper, Text } from '@mantine/core';
import { IconUser } from '@tabler/icons-react';
import Link from 'next/link';
import type { CSSProperties, ReactNode } from 'react';
import type { usePaging } from '../blocks';
import './photos.css';

const PORTRAIT = { '--shape': '5 / 6' } as CSSProperties;

interface FaceGridProps {
  paging: ReturnType<typeof usePaging>;
  totalCount: number;
  children: ReactNode;
}

export function FaceGrid({ paging, totalCount, children }: FaceGridProps): ReactNode {
  const pages = Math.ceil(totalCount / paging.variables.first);
  return (
    <>
      <div className="face-grid">{children}</div>
      {(pages > 1 || paging.page > 1) && (
        <Pagination
          total={Math.max(1, pages)}
          value={paging.page}
          onChange={paging.setPage}
          withControls={false}
          mx="auto"
        />
      )}
    </>
  );
}

interface FaceCardProps {
  href: string;
  image: string | null | undefined;
  title: string;
  note: string;
}

export function FaceCard({ href, image, title, note }: FaceCardProps): ReactNode {
  return (
    <Paper component={Link} href={href} prefetch={false} withBorder className="card-link face-tile">
      <div style={PORTRAIT}>
        {image ? (
          <img className="face-frame" style={{ objectFit: 'cover' }} src={image} alt="" loading="lazy" />
        ) : (
          <div className="face-frame">
            <IconUser size={48} stroke={1} />
          </div>
        )}
      </div>
      <Box px="xs" py={6}>
        <Text size="sm" fw={600} className="whole-name">
          {title}
        </Text>
        <Text size="xs" c="dimmed" lineClamp={2} title={note}>
          {note}
        </Text>
      </Box>
    </Paper>
  );
}
