import { UnstyledButton } from '@mantine/core';
import type { CSSProperties, ReactNode } from 'react';

interface PhotoStripProps {
  photos: { id: string; name: string; thumbnailUrl?: string | null }[];
  chosen: string[];
  onPick(id: string): void;
}

/** Small photos to pick from. */
export function PhotoStrip({ photos, chosen, onPick }: PhotoStripProps): ReactNode {
  return (
    <div className="face-grid" style={{ '--tile': '4rem', gap: 6 } as CSSProperties}>
      {photos.map(({ id, name, thumbnailUrl }) => (
        <UnstyledButton
          key={id}
          className="face-tile"
          bdrs="sm"
          data-chosen={chosen.includes(id)}
          aria-pressed={chosen.includes(id)}
          onClick={() => onPick(id)}
        >
          <img
            className="face-frame"
            src={thumbnailUrl ?? undefined}
            alt={name}
            title={name}
            loading="lazy"
          />
        </UnstyledButton>
      ))}
    </div>
  );
}
